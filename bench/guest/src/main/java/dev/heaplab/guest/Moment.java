package dev.heaplab.guest;

import static java.lang.constant.ConstantDescs.CD_Object;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.runtime.Activation;
import dev.heaplab.guest.runtime.Backtrace;
import dev.heaplab.guest.runtime.Cell;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.JavaThreads;
import dev.heaplab.guest.runtime.Statics;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.attribute.LocalVariableInfo;
import java.lang.classfile.constantpool.StringEntry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The runtime data areas at one line. It is valid, as are its references, only until the listener returns. */
public final class Moment {
    private final Activation running;
    private final GuestThread thread;

    /**
     * A value in a frame or a static field.
     *
     * @param descriptor its type, such as {@code I} or {@code Ljava/lang/String;}; {@code Object} for any reference without a declaration
     * @param bits a reference or an integer, or the raw bits of a floating-point number
     */
    public record Value(String descriptor, long bits) {
        public boolean isReference() {
            return descriptor.length() > 1;
        }
    }

    /** A variable. A {@code long} or a {@code double} also takes the next slot. Without debug data it has no name. */
    public record Local(int slot, @Nullable String name, Value value) {}

    /**
     * A frame of the VM stack, or of the native method stack. Only the program's own methods show locals and operands.
     *
     * @param method its class, which is the dynamic link to a constant pool; and its name, file and line
     * @param pc the index of the current instruction, and so for a caller its callee's return address; -1 in a native method
     */
    public record Frame(
            StackTraceElement method,
            String descriptor,
            int pc,
            int maxLocals,
            List<Local> locals,
            List<Value> operands) {}

    /** A class of the program in the method area, with its static fields in the order of declaration. */
    public record LoadedClass(String name, int sizeBytes, boolean initialized, Map<String, Value> statics) {}

    Moment(Activation running, GuestThread thread) {
        this.running = running;
        this.thread = thread;
    }

    public Heap heap() {
        return thread.machine.heap();
    }

    public Mutator mutator() {
        return thread.mutator;
    }

    /** The name of the thread that is at this line. */
    public String threadName() {
        return JavaThreads.name(thread);
    }

    /** Whether other threads are alive. They run on meanwhile, and what their frames hold is not known. */
    public boolean hasOtherThreads() {
        return JavaThreads.alive(thread.machine).stream().anyMatch(other -> !other.equals(thread));
    }

    /** That thread's frames, innermost first. */
    public List<Frame> frames() {
        Deque<Activation> watched = new ArrayDeque<>(thread.activations.upTo(running));
        List<Frame> frames = new ArrayList<>();
        for (Backtrace.Location location : Backtrace.capture().visible().locations()) {
            GuestMethod method = location.method();
            Activation activation =
                    !watched.isEmpty() && watched.getLast().method().equals(method) ? watched.removeLast() : null;
            boolean isNative = method.isNative() || method.host() != null;
            frames.add(new Frame(
                    location.element(),
                    method.descriptor(),
                    isNative ? -1 : location.bci(),
                    isNative ? 0 : method.code().maxLocals(),
                    activation == null ? List.of() : locals(activation, location.bci()),
                    activation == null
                            ? List.of()
                            : activation.operands().stream()
                                    .map(Moment::undeclared)
                                    .toList()));
        }
        return frames;
    }

    /** The program's classes whose initialisation has begun, in that order. */
    public List<LoadedClass> classes() {
        Initializer initializer = thread.machine.initializer();
        return ownClasses()
                .map(type -> new LoadedClass(
                        type.toString(), type.sizeBytes(), initializer.isInitialized(type), statics(type)))
                .toList();
    }

    /** The string literals in those classes' constant pools that have been resolved. */
    public List<Integer> literals() {
        return ownClasses()
                .flatMap(type -> StreamSupport.stream(
                        type.model().orElseThrow().constantPool().spliterator(), false))
                .filter(StringEntry.class::isInstance)
                .map(entry -> thread.machine.statics().constant(((StringEntry) entry).stringValue()).narrow)
                .filter(ref -> ref != Heap.NULL)
                .distinct()
                .toList();
    }

    /** What the static fields and resolved constants of all classes refer to, the library's among them. */
    public List<Integer> staticRoots() {
        List<Integer> roots = new ArrayList<>();
        thread.machine.statics().describe(root -> roots.add(root.ref()));
        return roots;
    }

    /** The interned strings, the library's among them, oldest first. */
    public List<Integer> internedStrings() {
        return thread.machine.strings().interned(thread);
    }

    /** The text of a {@code String} of the guest. */
    public String text(int string) {
        return thread.machine.strings().read(string, thread);
    }

    public long methodAreaBytes() {
        return thread.machine.metaspace().usedBytes();
    }

    public long directBytes() {
        return thread.machine.directMemory().usedBytes();
    }

    private Stream<GuestClass> ownClasses() {
        return thread.machine.initializer().begun().stream().filter(type -> type.module() == null && !type.isHidden());
    }

    /** A constant string is left out until it is resolved, because it has no object yet and is not null. */
    private Map<String, Value> statics(GuestClass type) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (GuestField field : type.declaredFields()) {
            if (field.isStatic()) {
                Statics statics = thread.machine.statics();
                Cell cell = field.constant() instanceof String text ? statics.constant(text) : statics.field(field);
                if (field.constant() instanceof String && cell.narrow == Heap.NULL) {
                    continue;
                }
                values.put(
                        field.name(),
                        new Value(field.descriptor(), Descriptors.slots(field.sort()) == 2 ? cell.wide : cell.narrow));
            }
        }
        return values;
    }

    /** Where the class file names its variables, only those in scope. */
    private static List<Local> locals(Activation activation, int bci) {
        CodeAttribute code = activation.method().code();
        List<LocalVariableInfo> declared = code.findAttributes(Attributes.localVariableTable()).stream()
                .flatMap(table -> table.localVariables().stream())
                .toList();
        List<Local> locals = new ArrayList<>();
        for (int slot = 0; slot < code.maxLocals(); slot++) {
            Activation.Slot held = activation.local(slot);
            if (held != null && declared.isEmpty()) {
                locals.add(new Local(slot, null, undeclared(held)));
            }
            for (LocalVariableInfo variable : declared) {
                if (held != null
                        && variable.slot() == slot
                        && variable.startPc() <= bci
                        && bci < variable.startPc() + variable.length()) {
                    locals.add(new Local(
                            slot,
                            variable.name().stringValue(),
                            new Value(variable.type().stringValue(), held.bits())));
                }
            }
        }
        return locals;
    }

    private static Value undeclared(Activation.Slot slot) {
        return new Value(
                slot.sort() == Descriptors.REFERENCE ? CD_Object.descriptorString() : String.valueOf(slot.sort()),
                slot.bits());
    }
}
