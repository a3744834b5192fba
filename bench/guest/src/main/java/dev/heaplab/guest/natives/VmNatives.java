package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Patches;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Backtrace;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.JavaThreads;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.guest.runtime.Stop;
import dev.heaplab.heap.Heap;
import java.lang.classfile.Attributes;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;

/** The services that patches ask for. */
@Replaces("dev.heaplab.guest.jdk.Vm")
@SuppressWarnings("DoNotCallSuggester")
public final class VmNatives {
    private static final String FRAME = Patches.PACKAGE + "Frame";

    private VmNatives() {}

    public static int property(int key, GuestThread thread, Machine machine) {
        return machine.strings()
                .create(machine.console().properties().get(machine.strings().read(key, thread)), thread);
    }

    public static int propertyNames(GuestThread thread, Machine machine) {
        return machine.strings()
                .createAll(List.copyOf(machine.console().properties().keySet()), thread);
    }

    public static boolean isBigEndian() {
        return ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN);
    }

    public static long maxDirectMemory(Machine machine) {
        return machine.directMemory().limitBytes();
    }

    public static int unsupported(int what, GuestThread thread, Machine machine) {
        throw Stop.unsupported(machine.strings().read(what, thread));
    }

    public static void collect(GuestThread thread, Machine machine) {
        machine.heap().collect(thread.mutator);
    }

    public static void initialize(int type, GuestThread thread) {
        Initializer.initialize(Mirrors.typeOf(type, thread.machine), thread);
    }

    public static int caller(GuestThread thread) {
        return ReflectionNatives.getCallerClass(thread);
    }

    public static int frames(boolean withReflection, boolean withClass, boolean withMethod, GuestThread thread) {
        List<Values.Instance> frames = Backtrace.capture(Integer.MAX_VALUE).locations().stream()
                .filter(location -> !location.isHidden())
                .skip(1)
                .dropWhile(location -> location.method().owner().name().equals("java/lang/StackWalker"))
                .filter(location -> withReflection || !ReflectionNatives.isReflective(location))
                .map(location -> new Values.Instance(FRAME)
                        .with("owner", location.method().owner())
                        .with("descriptor", location.method().descriptor())
                        .with("bci", location.bci())
                        .with("element", StackTraceElementNatives.describe(location))
                        .with("withClass", withClass)
                        .with("withMethod", withMethod))
                .toList();
        return Values.create(new Values.Listed(FRAME, frames), thread);
    }

    public static int enumValues(int mirror, GuestThread thread, Machine machine) {
        GuestClass type = Mirrors.typeOf(mirror, machine);
        GuestMethod values = type.declaredMethod("values", "()[" + type.descriptor());
        Initializer.initialize(type, thread);
        return values == null ? Heap.NULL : (int) thread.call(values);
    }

    public static int ifSelfComparable(int mirror, Machine machine) {
        GuestClass type = Mirrors.typeOf(mirror, machine);
        String generics = type.attribute(Attributes.signature())
                .map(signature -> signature.signature().stringValue())
                .orElse("");
        return generics.contains("Ljava/lang/Comparable<" + type.descriptor() + ">;") ? mirror : Heap.NULL;
    }

    public static long fieldOffset(int holder, int name, int fieldType, GuestThread thread, Machine machine) {
        for (GuestClass type = Mirrors.typeOf(holder, machine); type != null; type = type.superclass()) {
            GuestField field = type.declaredField(machine.strings().read(name, thread));
            if (field != null
                    && !field.isStatic()
                    && field.descriptor()
                            .equals(Mirrors.typeOf(fieldType, machine).descriptor())) {
                return field.placed().offset();
            }
        }
        return -1;
    }

    @SuppressWarnings("EnumOrdinal")
    public static int threadState(int target, GuestThread thread) {
        return JavaThreads.state(target, thread).ordinal();
    }

    public static int stackOf(int target, GuestThread thread) {
        return JavaThreads.stackOf(target, thread);
    }

    @Leaf
    public static boolean isThreaded(Machine machine) {
        return machine.threaded().isSet();
    }

    public static void awaitCleared(GuestThread thread, Machine machine) {
        machine.referents().awaitCleared(thread);
    }

    @Leaf
    public static int addReferent(int holder, int referent, boolean soft, boolean queued, Machine machine) {
        return machine.referents().add(holder, referent, soft, queued);
    }

    @Leaf
    public static int referent(int entry, GuestThread thread, Machine machine) {
        return machine.referents().get(entry, thread.mutator);
    }

    @Leaf
    public static void clearReferent(int entry, Machine machine) {
        machine.referents().clear(entry);
    }

    @Leaf
    public static int nextCleared(GuestThread thread, Machine machine) {
        return machine.referents().nextPending(thread.mutator);
    }

    public static void write(int descriptor, int bytes, int offset, int length, GuestThread thread, Machine machine) {
        OpenFiles.write(descriptor, Values.view(bytes, offset, length, machine), OpenFiles.HERE, thread);
    }

    public static int read(int bytes, int offset, int length, GuestThread thread) {
        return OpenFiles.read(0, bytes, offset, length, thread);
    }

    public static int available(GuestThread thread) {
        return OpenFiles.available(0, thread);
    }

    public static int inCase(int text, boolean upper, int language, GuestThread thread, Machine machine) {
        String original = machine.strings().read(text, thread);
        Locale locale = Locale.of(machine.strings().read(language, thread));
        return machine.strings().create(upper ? original.toUpperCase(locale) : original.toLowerCase(locale), thread);
    }

    public static int numberPattern(int tag, GuestThread thread, Machine machine) {
        Locale locale = Locale.forLanguageTag(machine.strings().read(tag, thread));
        return machine.strings().create(NumberData.pattern(locale), thread);
    }

    public static int numberSymbols(int tag, GuestThread thread, Machine machine) {
        return machine.strings()
                .createAll(
                        NumberData.symbols(
                                Locale.forLanguageTag(machine.strings().read(tag, thread))),
                        thread);
    }
}
