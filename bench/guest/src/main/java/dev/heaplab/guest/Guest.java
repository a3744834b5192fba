package dev.heaplab.guest;

import dev.heaplab.guest.classes.ClassPath;
import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.Patches;
import dev.heaplab.guest.runtime.DirectMemory;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestException;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.LineWatcher;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Metaspace;
import dev.heaplab.guest.runtime.Stop;
import dev.heaplab.guest.runtime.Throwables;
import dev.heaplab.guest.translate.CodeLoader;
import dev.heaplab.heap.Heap;
import dev.heaplab.plugin.Sizes;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * A Java virtual machine whose objects are all on one {@link Heap}. Its programs are trusted code: nothing confines them.
 *
 * {@snippet :
 * try (Heap heap = config.create(); Guest guest = new Guest(heap, config.maxBytes(), new GuestOptions(classPath))) {
 *     int status = guest.run("Main", List.of());
 * }
 * }
 */
public final class Guest implements AutoCloseable {
    private static final int UNCAUGHT = 1;

    /** A frame of the host is larger than the guest's, and a translation may start above the deepest one. */
    private static final int HOST_STACK_FACTOR = 16;

    private static final long HOST_STACK_RESERVE_BYTES = 16 * Sizes.MIB;

    private final ClassPath classPath;
    private final Machine machine;
    private final GuestThread thread;
    private final long hostStackBytes;
    private boolean ended;

    /** The caller must not be a running mutator of the heap while the guest runs. */
    public Guest(Heap heap, long maxHeapBytes, GuestOptions options) {
        classPath = new ClassPath(options.classPath);
        Machine.Console console = new Machine.Console(
                options.in, options.out, options.err, properties(options), options.assertions, maxHeapBytes);
        machine = Machine.create(
                heap,
                new Classes(heap, classPath),
                console,
                new Metaspace(options.methodAreaBytes, options.permanentGeneration),
                new DirectMemory(options.directBytes < 0 ? maxHeapBytes : options.directBytes));
        LineListener listener = options.listener;
        LineWatcher watcher = listener == null ? null : (running, at) -> listener.onLine(new Moment(running, at));
        thread = new GuestThread(machine, new CodeLoader(machine, watcher), options.stackBytes);
        thread.mutator.beginBlocking();
        hostStackBytes = HOST_STACK_FACTOR * options.stackBytes + HOST_STACK_RESERVE_BYTES;
    }

    /**
     * Runs a program to its end, as {@code java} would, and returns its exit status. That is 2 if it needs something that is not supported.
     *
     * @throws ConfigurationException if the class or its main method is missing
     */
    public int run(String mainClass, List<String> arguments) {
        return start(mainClass, arguments, true);
    }

    /** As {@link #run}, but if {@code main} returns, the guest lives on with its classes, statics and compiled code. */
    public int callMain(String mainClass, List<String> arguments) {
        return start(mainClass, arguments, false);
    }

    /** Whether a program has exited, so that no other can run. */
    public boolean hasEnded() {
        return ended;
    }

    @Override
    public void close() {
        thread.detach();
        machine.heap().removeRoots(machine.statics());
        machine.directMemory().close();
        classPath.close();
    }

    private int start(String mainClass, List<String> arguments, boolean toTheEnd) {
        if (ended) {
            throw new IllegalStateException("this guest has exited");
        }
        MainMethod main = MainMethod.find(machine.classes(), mainClass);
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Thread host = new Thread(
                null, () -> status.complete(asMutator(main, arguments, toTheEnd)), "guest-main", hostStackBytes);
        host.setUncaughtExceptionHandler((_, failure) -> status.completeExceptionally(failure));
        host.setDaemon(true);
        host.start();
        try {
            return status.join();
        } catch (CompletionException e) {
            ended = true;
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    private int asMutator(MainMethod main, List<String> arguments, boolean toTheEnd) {
        thread.mutator.endBlocking();
        try {
            if (!machine.throwables().isReady()) {
                boot();
            }
            int status = runMain(main, arguments);
            ended = toTheEnd || status != 0;
            if (ended && machine.initializer().isInitialized(machine.classes().load("java/lang/Shutdown"))) {
                launcher("runShutdownHooks", "()V");
            }
            return status;
        } catch (Stop stop) {
            ended = true;
            machine.console().err().print(stop.getMessage());
            return stop.status();
        } catch (Fault fault) {
            ended = true;
            machine.console().err().print("Error occurred during initialization of VM\n" + fault.describe());
            return UNCAUGHT;
        } finally {
            machine.console().err().flush();
            thread.mutator.beginBlocking();
        }
    }

    private void boot() {
        for (String name : List.of("java/lang/String", "java/lang/Class", "java/lang/System")) {
            Initializer.initialize(machine.classes().load(name), thread);
        }
        machine.throwables().prepare(thread);
    }

    private int runMain(MainMethod main, List<String> arguments) {
        try {
            main.run(arguments, thread);
            return 0;
        } catch (GuestException exception) {
            report(exception);
            return UNCAUGHT;
        }
    }

    /** With a full heap or method area the guest cannot print, so the host does. */
    private void report(GuestException exception) {
        Throwables throwables = machine.throwables();
        int kept = thread.keep(Throwables.caught(exception, thread));
        try {
            if (!throwables.isOutOfMemory(thread.roots[kept], thread) || thread.javaThread() != Heap.NULL) {
                launcher("uncaught", "(Ljava/lang/Throwable;)V", thread.roots[kept]);
                return;
            }
        } catch (GuestException failure) {
            machine.console().err().println();
            int second = Throwables.caught(failure, thread);
            if (!throwables.isOutOfMemory(second, thread)) {
                machine.console()
                        .err()
                        .println("Exception: " + machine.classOf(second)
                                + " thrown from the UncaughtExceptionHandler in thread \"main\"");
                return;
            }
        }
        int throwable = thread.release(kept);
        machine.console()
                .err()
                .print("Exception in thread \"main\" " + throwables.summary(throwable, thread) + "\n"
                        + throwables.traceOf(throwable, thread));
    }

    private void launcher(String name, String descriptor, long... arguments) {
        thread.call(machine.classes().load(Patches.PACKAGE + "Launcher").method(name, descriptor), arguments);
    }

    private static Map<String, String> properties(GuestOptions options) {
        Map<String, String> all = new HashMap<>();
        for (String name : System.getProperties().stringPropertyNames()) {
            all.put(name, System.getProperty(name));
        }
        StringJoiner path = new StringJoiner(File.pathSeparator);
        options.classPath.forEach(entry -> path.add(entry.toString()));
        all.put("java.class.path", path.toString());
        all.putAll(options.properties);
        return all;
    }
}
