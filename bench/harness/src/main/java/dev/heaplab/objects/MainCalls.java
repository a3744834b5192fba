package dev.heaplab.objects;

import dev.heaplab.bench.Configuration;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.load.JavaProgram;
import dev.heaplab.objects.program.Program;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** Calls a program's {@code main} once for each iteration, with its classes and statics kept in between. */
abstract class MainCalls extends Program {
    private final CRC32 printed = new CRC32();

    final PrintStream out = new PrintStream(
            new CheckedOutputStream(OutputStream.nullOutputStream(), printed), true, System.out.charset());

    abstract void callMain();

    @Override
    public final long run() {
        printed.reset();
        callMain();
        return printed.getValue();
    }

    /** The program as a guest. */
    static final class OnHeap extends MainCalls {
        private final String mainClass;
        private final List<String> arguments;
        private final GuestCalls guest;

        OnHeap(JavaProgram program, List<String> arguments, Heap heap, Configuration planned, Mutator caller) {
            this.mainClass = program.mainClass();
            this.arguments = arguments;
            this.guest = new GuestCalls(program.classPath(), out, heap, planned, caller);
        }

        @Override
        void callMain() {
            guest.callMain(mainClass, arguments);
        }
    }

    /** The same class files on this JVM. */
    static final class OnHotSpot extends MainCalls {
        private final Class<?> type;
        private final Method main;
        private final List<String> arguments;

        OnHotSpot(JavaProgram program, List<String> arguments) {
            this.arguments = arguments;
            try {
                List<URL> urls = new ArrayList<>();
                for (Path entry : program.classPath()) {
                    urls.add(entry.toUri().toURL());
                }
                type = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                        .loadClass(program.mainClass());
            } catch (IOException | ClassNotFoundException e) {
                throw new ConfigurationException("Cannot load the main class " + program.mainClass() + ".", e);
            }
            main = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                    .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
                    .filter(method -> method.getName().equals("main")
                            && (method.getParameterCount() == 0
                                    || List.of(method.getParameterTypes()).equals(List.of(String[].class))))
                    .max(Comparator.comparingInt(Method::getParameterCount))
                    .orElseThrow(
                            () -> new ConfigurationException("The class " + type.getName() + " has no main method."));
            main.setAccessible(true);
        }

        @Override
        void callMain() {
            PrintStream real = System.out;
            System.setOut(out);
            try {
                Object[] parameters =
                        main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments.toArray(String[]::new)};
                main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instance(), parameters);
            } catch (ReflectiveOperationException e) {
                if (e.getCause() instanceof OutOfMemoryError error) {
                    throw error;
                }
                throw new IllegalStateException("main failed: " + Objects.requireNonNullElse(e.getCause(), e), e);
            } finally {
                System.setOut(real);
            }
        }

        private Object instance() throws ReflectiveOperationException {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        }
    }
}
