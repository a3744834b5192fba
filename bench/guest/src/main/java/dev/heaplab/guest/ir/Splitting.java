package dev.heaplab.guest.ir;

import dev.heaplab.guest.emit.Emitter;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.emit.HostClass;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.emit.Target;
import dev.heaplab.guest.runtime.Code;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Runs a graph that does not fit in one method of the host as several {@linkplain Code.Part parts}. The variables
 * that pass between them are kept in an array; no safepoint lies between two parts.
 */
public final class Splitting {
    private static final int MAX_PART_BLOCKS = 64;
    private static final int STEP = 1;
    private static final int STATE = 2;
    private static final int THREAD = 3;

    private final Target target;
    private final String className;
    private final Graph graph;
    private final Slots slots;
    private final Function<HostClass.Written, Code> instantiate;
    private final Set<Block> landings = new HashSet<>();
    private final Code.Part[] byBlock;

    public Splitting(Target target, String className, Graph graph, Function<HostClass.Written, Code> instantiate) {
        this.target = target;
        this.className = className;
        this.graph = graph;
        this.slots = new Slots(graph);
        this.instantiate = instantiate;
        this.byBlock = new Code.Part[graph.blocks.size()];
        graph.blocks.forEach(block -> landings.add(block.landing));
    }

    /** A translation, if it fits. */
    public static Optional<HostClass.Written> unlessTooLarge(Supplier<HostClass.Written> translation) {
        try {
            return Optional.of(translation.get());
        } catch (IllegalArgumentException e) {
            if (String.valueOf(e.getMessage()).startsWith("Code length")) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** Defines the parts, and writes the method that runs them. */
    public void writeDriver(Emitter out) {
        List<Block> entered = new ArrayList<>(graph.blocks);
        entered.removeIf(landings::contains);
        for (int first = 0; first < entered.size(); first += MAX_PART_BLOCKS) {
            divide(entered.subList(first, Math.min(entered.size(), first + MAX_PART_BLOCKS)));
        }
        CodeBuilder code = out.code.loadConstant(slots.count()).newarray(TypeKind.LONG);
        for (Value argument : graph.arguments) {
            code.dup().loadConstant(slots.of(argument));
            out.load(argument.sort, slots.of(argument));
            out.pack(argument.sort);
            code.lastore();
        }
        out.constant(byBlock);
        out.threadAndFrame(0);
        Helper.of(Code.Part.class, "runAll").invoke(code);
        out.unpack(graph.result);
        code.return_(Signatures.kind(graph.result));
    }

    private void divide(List<Block> blocks) {
        Optional<HostClass.Written> written =
                blocks.size() == 1 ? Optional.of(writePart(blocks)) : unlessTooLarge(() -> writePart(blocks));
        if (written.isEmpty()) {
            divide(blocks.subList(0, blocks.size() / 2));
            divide(blocks.subList(blocks.size() / 2, blocks.size()));
            return;
        }
        Code.Part part = (Code.Part) instantiate.apply(written.get());
        blocks.forEach(block -> byBlock[block.index] = part);
    }

    private HostClass.Written writePart(List<Block> blocks) {
        HostClass host = new HostClass(target, className + "$part" + blocks.getFirst().index);
        Helper resume = Helper.of(Code.Part.class, "resume");
        return host.write(
                resume.owner(),
                Modifier.FINAL,
                type -> type.withMethodBody(
                        resume.name(),
                        resume.type(),
                        Modifier.PUBLIC,
                        code -> new Part(new Emitter(code, host, THREAD), blocks).write()));
    }

    /** An exception cannot pass between parts, so each has its own copy of the landings that it needs. */
    private final class Part extends Body {
        private final Set<Block> own;
        private final Map<Block, Label> exits = new LinkedHashMap<>();

        /** The variables that this part takes from others or leaves to them. */
        private final BitSet inState = new BitSet();

        Part(Emitter out, List<Block> blocks) {
            super(out, Splitting.this.graph, Splitting.this.slots, THREAD + Emitter.FIXED_SLOTS);
            own = new LinkedHashSet<>(blocks);
            blocks.stream().map(block -> block.landing).filter(Objects::nonNull).forEach(own::add);
            for (Block block : own) {
                block.targets.stream()
                        .map(Body::destination)
                        .filter(next -> !own.contains(next))
                        .forEach(next -> inState.or(next.live));
            }
        }

        void write() {
            List<Block> entries = entries().stream().mapToObj(graph.blocks::get).toList();
            entries.forEach(entry -> inState.or(entry.live));
            List<SwitchCase> cases = entries.stream()
                    .map(entry -> SwitchCase.of(entry.index, label(entry)))
                    .toList();
            pushFrame();
            Label never = code.newLabel();
            code.iload(STEP)
                    .lookupswitch(never, cases)
                    .labelBinding(never)
                    .aconst_null()
                    .athrow();

            write(List.copyOf(own));
            exits.forEach((next, label) ->
                    code.labelBinding(label).loadConstant(next.index).ireturn());
        }

        @Override
        Label route(Block block) {
            return own.contains(block) ? label(block) : exits.computeIfAbsent(block, _ -> code.newLabel());
        }

        @Override
        void load(Value value) {
            if (value.isVariable() && inState.get(value.id)) {
                code.aload(STATE).loadConstant(slots.of(value)).laload();
                out.unpack(value.sort);
            } else {
                super.load(value);
            }
        }

        @Override
        void store(Value variable) {
            if (variable.isVariable() && inState.get(variable.id)) {
                storeInState(variable.sort, slots.of(variable));
            } else {
                super.store(variable);
            }
        }

        @Override
        void leave() {
            if (graph.result != 'V') {
                storeInState(graph.result, 0);
            }
            code.loadConstant(Code.Part.RETURNED).ireturn();
        }

        /** The blocks that other parts lead to, or where the method starts. */
        private BitSet entries() {
            BitSet entries = new BitSet();
            entries.set(0, own.contains(graph.blocks.getFirst()));
            for (Block block : graph.blocks) {
                if (!own.contains(block) || landings.contains(block)) {
                    block.targets.stream()
                            .map(Body::destination)
                            .filter(own::contains)
                            .forEach(entry -> entries.set(entry.index));
                }
            }
            return entries;
        }

        private void storeInState(char sort, int index) {
            out.pack(sort);
            code.aload(STATE).loadConstant(index).dup2_x2().pop2().lastore();
        }
    }
}
