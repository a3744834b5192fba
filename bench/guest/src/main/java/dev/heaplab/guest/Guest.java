package dev.heaplab.guest;

import dev.heaplab.guest.classes.ClassPath;
import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.parse.Program;
import dev.heaplab.guest.runtime.DirectMemory;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.JavaThreads;
import dev.heaplab.guest.runtime.LineWatcher;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Metaspace;
import dev.heaplab.guest.runtime.Stop;
import dev.heaplab.guest.runtime.Threads;
import dev.heaplab.guest.runtime.Uncaught;
import dev.heaplab.guest.translate.CodeLoader;
import dev.heaplab.heap.Heap;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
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

    private final ClassPath classPath;
    private final Machine machine;
    private final GuestThread thread;
    private boolean ended;

    /** The caller must not be a running mutator of the heap while the guest runs or closes. */
    public Guest(Heap heap, long maxHeapBytes, GuestOptions options) {
        classPath = new ClassPath(options.classPath);
        Machine.Console console = new Machine.Console(
                options.in, options.out, options.err, properties(options), options.assertions, maxHeapBytes);
        machine = Machine.create(
                heap,
                new Classes(heap, classPath),
                console,
                new Threads(options.stackBytes),
                new Metaspace(options.methodAreaBytes, options.permanentGeneration),
                new DirectMemory(options.directBytes < 0 ? maxHeapBytes : options.directBytes));
        LineListener listener = options.listener;
        Object oneAtATime = new Object();
        LineWatcher watcher = listener == null
                ? null
                : (running, at) -> {
                    synchronized (oneAtATime) {
                        listener.onLine(new Moment(running, at));
                    }
                };
        thread = new GuestThread(
                machine,
                new CodeLoader(machine, new Program.Settings(watcher, options.escapeAnalysis, options.hotCalls)),
                options.stackBytes);
        thread.mutator.beginBlocking();
    }

    /**
     * Runs a program to its end, as {@code java} would, and returns its exit status. That is 2 if it needs something that is not supported.
     *
     * @throws dev.heaplab.plugin.ConfigurationException if the class or its main method is missing
     */
    public int run(String mainClass, List<String> arguments) {
        return start(mainClass, arguments, true);
    }

    /**
     * As {@link #run}, but waits for {@code main} alone. If that returns, the guest lives on with its classes, statics,
     * compiled code and other threads.
     */
    public int callMain(String mainClass, List<String> arguments) {
        return start(mainClass, arguments, false);
    }

    /** Whether a program has exited, so that no other can run. */
    public boolean hasEnded() {
        return ended;
    }

    /**
     * Ends the guest's threads, and waits for all but those that a stream is holding up. Its files are closed as soon as
     * no thread is in a system call.
     */
    @Override
    public void close() {
        ended = true;
        machine.threads().close(thread);
        machine.heap().removeRoots(machine.statics());
        machine.resources().close();
        machine.directMemory().close();
        classPath.close();
    }

    private int start(String mainClass, List<String> arguments, boolean toTheEnd) {
        if (ended) {
            throw new IllegalStateException("this guest has exited");
        }
        MainMethod main = MainMethod.find(machine.classes(), mainClass);
        Throwable cause = machine.threads().runMain(thread, () -> runMain(main, arguments, toTheEnd));
        ended = cause != null;
        try {
            return switch (cause) {
                case null -> 0;
                case Stop stop -> {
                    machine.console().err().print(stop.getMessage());
                    yield stop.status();
                }
                case Fault fault -> {
                    machine.console().err().print("Error occurred during initialization of VM\n" + fault.describe());
                    yield UNCAUGHT;
                }
                case RuntimeException failure -> throw failure;
                default -> throw new CompletionException(cause);
            };
        } finally {
            machine.console().err().flush();
        }
    }

    private void runMain(MainMethod main, List<String> arguments, boolean toTheEnd) {
        if (!machine.throwables().isReady()) {
            boot();
        }
        boolean returned = Uncaught.runReporting(thread, () -> main.run(arguments, thread));
        if (toTheEnd) {
            JavaThreads.shutDown(thread);
        }
        if (toTheEnd || !returned) {
            throw Stop.exit(returned ? 0 : UNCAUGHT);
        }
    }

    private void boot() {
        for (String name : List.of("java/lang/String", "java/lang/Class", "java/lang/System")) {
            Initializer.initialize(machine.classes().load(name), thread);
        }
        machine.throwables().prepare(thread);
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
