package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.ClassPath;
import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.guest.runtime.Strings;
import dev.heaplab.heap.Heap;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the host knows of the JDK's modules, and of where classes come from. */
@Replaces("dev.heaplab.guest.jdk.Jdk")
public final class JdkNatives {
    private static final String BINARY_NAME = "[^./;\\[\\x00]+(?:\\.[^./;\\[\\x00]+)*";

    /** A binary name, or an array's as {@link Class#getName} gives it. */
    private static final Pattern CLASS_NAME =
            Pattern.compile(BINARY_NAME + "|\\[{1,255}(?:[ZBCSIJFD]|L(?<element>" + BINARY_NAME + ");)");

    /** The module that {@code Proxy} makes for a loader is named in its classes' package. */
    private static final Pattern PROXY_MODULE = Pattern.compile("(?:com/sun/proxy/)?jdk/(proxy\\d+)/.*");

    private JdkNatives() {}

    public static int findClass(int name, int loader, GuestThread thread, Machine machine) {
        String text = machine.strings().read(name, thread);
        Matcher form = CLASS_NAME.matcher(text);
        if (!form.matches()) {
            throw Fault.of(ClassNotFoundException.class, text);
        }
        String element = Objects.requireNonNullElse(form.group("element"), text).replace('.', '/');
        try {
            GuestClass found = machine.classes().load(text.replace('.', '/'));
            if (ClassPath.loaderOf(found.module()) <= loader) {
                return Mirrors.of(found, thread);
            }
        } catch (LinkageFailure failure) {
            if (!element.equals(failure.missingClass())) {
                throw Fault.of(failure);
            }
        }
        throw Fault.of(ClassNotFoundException.class, loader == 0 ? element : element.replace('/', '.'));
    }

    public static int anyLoadedIn(int packageName, GuestThread thread, Machine machine) {
        return Mirrors.of(machine.classes().anyIn(machine.strings().read(packageName, thread)), thread);
    }

    public static int defineProxy(int bytes, GuestThread thread, Machine machine) {
        byte[] copy = new byte[machine.length(bytes)];
        Values.view(bytes, 0, copy.length, machine).get(copy);
        String name = Classes.FORMAT.parse(copy).thisClass().asInternalName();
        Matcher dynamic = PROXY_MODULE.matcher(name);
        Module module = ClassPath.jdkModule(name);
        return Mirrors.of(
                machine.classes()
                        .defineGenerated(
                                copy,
                                dynamic.matches()
                                        ? "jdk." + dynamic.group(1)
                                        : module == null ? null : module.getName()),
                thread);
    }

    public static int moduleOf(int type, GuestThread thread, Machine machine) {
        return Values.create(Mirrors.typeOf(type, machine).module(), thread);
    }

    public static int moduleOfFile(int path, GuestThread thread, Machine machine) {
        Module module = ClassPath.jdkModule(machine.strings().read(path, thread));
        return Values.create(module == null ? null : module.getName(), thread);
    }

    public static boolean isOfBoot(int type, Machine machine) {
        return ClassPath.loaderOf(Mirrors.typeOf(type, machine).module()) == 0;
    }

    public static int loaderOf(int module, GuestThread thread, Machine machine) {
        return ClassPath.loaderOf(machine.strings().read(module, thread));
    }

    public static boolean reads(int reader, int read, GuestThread thread) {
        Optional<Module> other = module(read, thread);
        return other.isPresent()
                && module(reader, thread)
                        .filter(found -> found.canRead(other.get()))
                        .isPresent();
    }

    /** From the descriptor, which the host's own options have not changed. */
    public static boolean grants(int module, int packageName, int to, boolean open, GuestThread thread) {
        Strings strings = thread.machine.strings();
        String name = strings.read(packageName, thread);
        String target = to == Heap.NULL ? "" : strings.read(to, thread);
        Predicate<Set<String>> reaches = targets -> targets.isEmpty() || targets.contains(target);
        return module(module, thread).map(Module::getDescriptor).stream()
                .anyMatch(descriptor -> descriptor.opens().stream()
                                .anyMatch(each -> each.source().equals(name) && reaches.test(each.targets()))
                        || (!open
                                && descriptor.exports().stream()
                                        .anyMatch(each -> each.source().equals(name) && reaches.test(each.targets()))));
    }

    public static int providers(int service, int loader, GuestThread thread, Machine machine) {
        String name = machine.strings().read(service, thread);
        return machine.strings()
                .createAll(
                        ModuleLayer.boot().modules().stream()
                                .filter(module ->
                                        ClassPath.isOfJdk(module) && ClassPath.loaderOf(module.getName()) == loader)
                                .sorted(Comparator.comparing(Module::getName))
                                .flatMap(module -> module.getDescriptor().provides().stream()
                                        .filter(provides -> provides.service().equals(name))
                                        .flatMap(provides -> provides.providers().stream())
                                        .flatMap(provider -> Stream.of(module.getName(), provider)))
                                .toList(),
                        thread);
    }

    public static int moduleFile(int module, int path, GuestThread thread, Machine machine) {
        String name =
                machine.strings().read(module, thread) + "/" + machine.strings().read(path, thread);
        Path file = Path.of(URI.create("jrt:/")).resolve(name);
        return Values.create(
                Values.blocking(
                                thread,
                                () -> Optional.ofNullable(Files.isRegularFile(file) ? Files.readAllBytes(file) : null))
                        .orElse(null),
                thread);
    }

    public static int smallResource(int path, GuestThread thread, Machine machine) {
        String name = machine.strings().read(path, thread);
        ClassPath classPath = machine.classes().classPath();
        return Values.create(
                Values.blocking(thread, () -> Optional.ofNullable(classPath.smallResource(name)))
                        .orElse(null),
                thread);
    }

    private static Optional<Module> module(int name, GuestThread thread) {
        return ModuleLayer.boot().findModule(thread.machine.strings().read(name, thread));
    }
}
