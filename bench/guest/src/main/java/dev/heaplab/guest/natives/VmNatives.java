package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.JavaThreads;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.guest.runtime.Stop;
import dev.heaplab.heap.Heap;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.classfile.Attributes;
import java.lang.constant.ClassDesc;
import java.net.URI;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The services that patches ask for. */
@Replaces("dev.heaplab.guest.jdk.Vm")
@SuppressWarnings("DoNotCallSuggester")
public final class VmNatives {
    /** A binary name, or an array's as {@link Class#getName} gives it. */
    private static final String BINARY_NAME = "[^./;\\[\\x00]+(?:\\.[^./;\\[\\x00]+)*";

    private static final Pattern CLASS_NAME =
            Pattern.compile(BINARY_NAME + "|\\[{1,255}(?:[ZBCSIJFD]|L(?<element>" + BINARY_NAME + ");)");

    private VmNatives() {}

    public static int property(int key, GuestThread thread, Machine machine) {
        return machine.strings()
                .create(machine.console().properties().get(machine.strings().read(key, thread)), thread);
    }

    public static int propertyNames(GuestThread thread, Machine machine) {
        return machine.strings()
                .createAll(List.copyOf(machine.console().properties().keySet()), thread);
    }

    public static int environment(int name, GuestThread thread, Machine machine) {
        return machine.strings().create(System.getenv(machine.strings().read(name, thread)), thread);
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

    public static boolean isOfProgram(int type, Machine machine) {
        return Mirrors.typeOf(type, machine).module() == null;
    }

    public static int caller(GuestThread thread) {
        return ReflectionNatives.getCallerClass(thread);
    }

    public static int findClass(int name, boolean orOfProgram, GuestThread thread, Machine machine) {
        String text = machine.strings().read(name, thread);
        Matcher form = CLASS_NAME.matcher(text);
        if (!form.matches()) {
            throw Fault.of(ClassNotFoundException.class, text);
        }
        String element = Objects.requireNonNullElse(form.group("element"), text).replace('.', '/');
        try {
            GuestClass found = machine.classes().load(text.replace('.', '/'));
            if (orOfProgram || found.module() != null) {
                return Mirrors.of(found, thread);
            }
        } catch (LinkageFailure failure) {
            if (!element.equals(failure.missingClass())) {
                throw Fault.of(failure);
            }
        }
        throw Fault.of(ClassNotFoundException.class, orOfProgram ? element.replace('/', '.') : element);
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

    public static int fieldModifiers(int holder, int name, GuestThread thread, Machine machine) {
        GuestField field =
                Mirrors.typeOf(holder, machine).declaredField(machine.strings().read(name, thread));
        return field == null ? -1 : field.flags();
    }

    public static int fieldType(int holder, int name, GuestThread thread, Machine machine) {
        GuestField field =
                Mirrors.typeOf(holder, machine).declaredField(machine.strings().read(name, thread));
        return Mirrors.of(
                machine.classes()
                        .load(ClassDesc.ofDescriptor(
                                Objects.requireNonNull(field).descriptor())),
                thread);
    }

    public static int threadState(int target, GuestThread thread) {
        return JavaThreads.state(target, thread).ordinal();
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

    public static boolean write(
            int descriptor, int bytes, int offset, int length, GuestThread thread, Machine machine) {
        byte[] copy = new byte[length];
        machine.memory().view(machine.elements(bytes, 0) + offset, length).get(copy);
        PrintStream stream =
                descriptor == 1 ? machine.console().out() : machine.console().err();
        return blocking(thread, () -> {
            stream.write(copy, 0, length);
            return !stream.checkError();
        });
    }

    public static int read(int bytes, int offset, int length, GuestThread thread, Machine machine) {
        byte[] buffer = new byte[length];
        int kept = thread.keep(bytes);
        int count = blocking(thread, () -> machine.console().in().read(buffer));
        machine.memory()
                .view(machine.elements(thread.release(kept), 0) + offset, length)
                .put(buffer, 0, Math.max(0, count));
        return count;
    }

    public static int available(GuestThread thread, Machine machine) {
        return blocking(thread, machine.console().in()::available);
    }

    public static int baseResource(int path, GuestThread thread, Machine machine) {
        Path file = Path.of(URI.create("jrt:/java.base" + machine.strings().read(path, thread)));
        return bytes(blocking(thread, () -> Files.readAllBytes(file)), thread, machine);
    }

    public static int resource(int name, GuestThread thread, Machine machine) {
        String text = machine.strings().read(name, thread);
        return blocking(thread, () -> java.util.Optional.ofNullable(machine.classes().classPath().resource(text)))
                .map(content -> bytes(content, thread, machine))
                .orElse(Heap.NULL);
    }

    private static int bytes(byte[] content, GuestThread thread, Machine machine) {
        int bytes =
                Allocation.array(content.length, machine.classes().load("[B").arrayType(), thread);
        machine.memory().view(machine.elements(bytes, 0), content.length).put(content);
        return bytes;
    }

    public static int inCase(int text, boolean upper, int language, GuestThread thread, Machine machine) {
        String original = machine.strings().read(text, thread);
        Locale locale = Locale.of(machine.strings().read(language, thread));
        return machine.strings().create(upper ? original.toUpperCase(locale) : original.toLowerCase(locale), thread);
    }

    public static int numberPatterns(int tag, GuestThread thread, Machine machine) {
        return machine.strings()
                .createAll(
                        NumberData.patterns(
                                Locale.forLanguageTag(machine.strings().read(tag, thread))),
                        thread);
    }

    public static int numberSymbols(int tag, GuestThread thread, Machine machine) {
        return machine.strings()
                .createAll(
                        NumberData.symbols(
                                Locale.forLanguageTag(machine.strings().read(tag, thread))),
                        thread);
    }

    private static <T> T blocking(GuestThread thread, Callable<T> transfer) {
        try {
            return thread.waits.outside(transfer);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw Fault.of(IOException.class, e.getMessage());
        }
    }
}
