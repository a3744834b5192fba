package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ir.Graph;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.ops.Fences;
import dev.heaplab.guest.ops.Polls;
import dev.heaplab.guest.ops.Profile;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.Latch;
import dev.heaplab.guest.runtime.Site;
import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One method while it is parsed, as the whole of a translation or inlined: its operands, and its place among callers. */
final class Scope {
    final Program program;
    final Builder builder;
    final Creations creations;
    final Tier tier;
    final GuestMethod method;
    final @Nullable Scope outer;
    final @Nullable Site caller;

    /** How often this method runs for each call of the outermost; 0 if no profile tells. */
    final double frequency;

    final List<Value> stack = new ArrayList<>();

    private Scope(Program program, Builder builder, Tier tier, GuestMethod method) {
        this.program = program;
        this.builder = builder;
        this.creations = new Creations(builder, program.classes);
        this.tier = tier;
        this.method = method;
        this.outer = null;
        this.caller = null;
        this.frequency = 1;
    }

    /** For a callee at the current site of {@code outer}. */
    Scope(Scope outer, GuestMethod method, double frequency) {
        this.program = outer.program;
        this.builder = outer.builder;
        this.creations = outer.creations;
        this.tier = outer.tier;
        this.method = method;
        this.outer = outer;
        this.caller = builder.site;
        this.frequency = frequency;
    }

    /** Starts a graph. */
    static Scope outermost(Program program, Tier tier, Site entry, String argumentSorts) {
        GuestMethod method = entry.method();
        int slots = Program.hasCode(method)
                ? program.source(method).flow.maxLocals() + method.code().maxStack()
                : 0;
        return new Scope(program, new Builder(new Graph(entry, argumentSorts, slots), entry), tier, method);
    }

    /** Ends the graph by returning, and optimises it. */
    Graph finish(Value result) {
        if (!builder.isDead()) {
            builder.cover(null);
            if (builder.calls) {
                poll();
            }
            builder.leave(result);
        }
        builder.graph.optimize(program.settings.escapeAnalysis());
        return builder.graph;
    }

    /** Pushes a value, unless it is none. */
    void push(Value value) {
        if (value.sort != 'V') {
            stack.add(value);
        }
    }

    Value pop() {
        return stack.removeLast();
    }

    Value[] pop(int count) {
        Value[] values = new Value[count];
        for (int index = count - 1; index >= 0; index--) {
            values[index] = pop();
        }
        return values;
    }

    /** How often a step runs for each call of the outermost method; 0 if no profile tells. */
    double frequency(Step step) {
        Profile profile = program.source(method).profile;
        return tier.usesProfile() && profile != null ? frequency * profile.frequency(step.index()) : 0;
    }

    /** Whether the code for a step adds to the method's profile. */
    boolean records(Step step) {
        return tier.keepsProfile() && frequency(step) <= 0;
    }

    void recordReceiver(Step step, Value receiver) {
        Profile profile = program.source(method).profile;
        if (profile != null && records(step)) {
            builder.help('V', Profile.class, "receive", Value.of(profile), Value.of(step.index()), receiver);
        }
    }

    /** Runs a class's initialiser here, unless it is sure to have run. */
    void requireInitialized(GuestClass type) {
        if (!program.isInitialized(type, method)) {
            builder.unless(
                    Builder.calling(Latch.class, "isSet"),
                    List.of(Value.of(program.machine.initializer().latch(type))),
                    Builder.calling(Initializer.class, "initialize"),
                    Value.of(type));
        }
    }

    /** Lets other threads collect. */
    void poll() {
        builder.unless(
                Builder.calling(Polls.class, "mayGoOn"), List.of(threaded()), Builder.calling(Polls.class, "stop"));
    }

    void fence(String name) {
        builder.help('V', Fences.class, name, threaded());
    }

    Value threaded() {
        return Value.of(program.machine.threaded());
    }

    /** A reference as each access masks it. A test of that for null shows the JIT that theirs will pass. */
    Value masked(Value reference) {
        return compute(
                OperatorInstruction.of(Opcode.IAND),
                'I',
                reference,
                Value.of(program.machine.access().refMask()));
    }

    /** Cuts an int to fit a sort. The JDK's code is javac's, which does so itself; other compilers may not. */
    Value narrow(char sort, Value value) {
        Opcode conversion = switch (sort) {
            case 'Z' -> Opcode.IAND;
            case 'B' -> Opcode.I2B;
            case 'C' -> Opcode.I2C;
            case 'S' -> Opcode.I2S;
            default -> null;
        };
        if (conversion == null || method.owner().module() != null || (value.isKnown() && value.known() >>> 1 == 0)) {
            return value;
        }
        return conversion == Opcode.IAND
                ? compute(OperatorInstruction.of(conversion), 'I', value, Value.of(1))
                : compute(ConvertInstruction.of(conversion), 'I', value);
    }

    /** Runs an instruction of the host that cannot fail. */
    Value compute(Instruction instruction, char sort, Value... operands) {
        return builder.add(Op.Role.PURE, sort, (out, _) -> out.code.with(instruction), operands);
    }
}
