package dev.heaplab.guest.runtime;

import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Locks;
import dev.heaplab.heap.OutOfStackException;
import dev.heaplab.plugin.Sizes;
import java.lang.Thread.State;
import java.lang.invoke.VarHandle;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The life of the guest's {@code Thread} objects. While one is alive, its {@code eetop} is its mutator's id. */
public final class JavaThreads {
    /** As HotSpot, which gives no thread less. */
    private static final long MIN_STACK_BYTES = 136 * Sizes.KIB;

    private static final long MAX_STACK_BYTES = Sizes.GIB;
    private static final int NEW = 0;
    private static final int TERMINATED = 2;
    private static final int ALIVE_AND_RUNNABLE = 5;
    private static final String IN_GROUP = "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V";

    private JavaThreads() {}

    /** A {@code Thread}'s fields, and those of its {@code holder}. */
    record Fields(GuestClass type, Field id, Field interrupted, Field holder, GuestClass holderType) {
        static Fields of(Classes classes) {
            GuestClass type = classes.load("java/lang/Thread");
            return new Fields(
                    type,
                    type.field("eetop"),
                    type.field("interrupted"),
                    type.field("holder"),
                    classes.load("java/lang/Thread$FieldHolder"));
        }
    }

    /** The main thread gets its object when the program first asks for it. This is a safepoint. */
    public static int current(GuestThread thread) {
        return thread.javaThread() != Heap.NULL ? thread.javaThread() : createMain(thread);
    }

    /** The thread that runs a {@code Thread}, or null if that is not alive. */
    public static @Nullable GuestThread find(int object, Machine machine) {
        return machine.threads()
                .withId((int) machine.threads().fields(machine).id().getLong(object));
    }

    /** The threads that are alive, oldest first. */
    public static List<GuestThread> alive(Machine machine) {
        return machine.threads().all().stream()
                .filter(each -> each.javaThread() != Heap.NULL && find(each.javaThread(), machine) != null)
                .sorted(Comparator.comparingInt(each -> each.mutator.id()))
                .toList();
    }

    public static String name(GuestThread thread) {
        return thread.javaThread() == Heap.NULL ? "main" : name(thread.javaThread(), thread);
    }

    public static State state(int object, GuestThread asking) {
        int status = fields(asking).holderType().field("threadStatus").getInt(holder(object, asking));
        VarHandle.acquireFence();
        GuestThread running = find(object, asking.machine);
        return switch (status) {
            case NEW -> State.NEW;
            case TERMINATED -> State.TERMINATED;
            default -> running == null ? State.RUNNABLE : running.waits.state();
        };
    }

    /** A new {@code Throwable} with the frames of a {@code Thread}. This is a safepoint. */
    public static int stackOf(int object, GuestThread asking) {
        GuestThread running = find(object, asking.machine);
        Thread host = running == null ? null : asking.machine.threads().host(running);
        Backtrace trace = host == null ? new Backtrace(List.of()) : Backtrace.of(host, asking.linker);
        return Throwables.caught(new Fault("java/lang/Throwable", null, trace, null), asking);
    }

    public static boolean isInterrupted(GuestThread thread) {
        VarHandle.acquireFence();
        return thread.javaThread() != Heap.NULL && fields(thread).interrupted().getBoolean(thread.javaThread());
    }

    public static void clearInterrupt(GuestThread thread) {
        fields(thread).interrupted().setBoolean(thread.javaThread(), false);
        VarHandle.fullFence();
    }

    /** Starts a {@code Thread}, whose lock the parent holds. This is a safepoint. */
    public static void start(int object, GuestThread parent) {
        Threads threads = parent.machine.threads();
        GuestClass holderType = fields(parent).holderType();
        long wanted = holderType.field("stackSize").getLong(holder(object, parent));
        long stackBytes = wanted > 0 ? Math.max(wanted, MIN_STACK_BYTES) : threads.defaultStackBytes();
        boolean daemon = holderType.field("daemon").getBoolean(holder(object, parent));
        String name = "guest-" + name(object, parent);
        if (stackBytes > MAX_STACK_BYTES) {
            throw noRoom();
        }
        if (!parent.machine.threaded().isSet()) {
            parent.machine.threaded().set();
        }
        int kept = parent.keep(object);
        parent.mutator.beginBlocking();
        try {
            // The parent acts as the child's mutator, which keeps the object from moving, until it hands that over.
            GuestThread child = new GuestThread(parent.machine, parent.linker, stackBytes);
            child.javaThread(parent.roots[kept]);
            mark(child, ALIVE_AND_RUNNABLE);
            child.mutator.beginBlocking();
            try {
                threads.start(child, stackBytes, name, daemon, () -> run(child));
            } catch (OutOfMemoryError e) {
                abandon(child);
                throw e;
            }
        } catch (OutOfMemoryError | OutOfStackException _) {
            throw noRoom();
        } finally {
            parent.mutator.endBlocking();
        }
    }

    /** Ends the main thread, waits for the others that are no daemons, and runs the shutdown hooks. */
    public static void shutDown(GuestThread main) {
        if (main.machine.threaded().isSet()) {
            exit(main);
            main.machine.threads().awaitNonDaemons(main);
        }
        GuestClass shutdown = main.machine.classes().load("java/lang/Shutdown");
        if (main.machine.initializer().isInitialized(shutdown)) {
            Uncaught.ignoring(main, () -> {
                if (main.javaThread() != Heap.NULL) {
                    exit(main);
                    int group =
                            fields(main).holderType().field("group").getRef(main.mutator, holder(current(main), main));
                    attach("DestroyJavaVM", group, main);
                }
                main.call(shutdown.method("shutdown", "()V"));
            });
        }
    }

    private static void run(GuestThread thread) {
        GuestMethod run = fields(thread).type().method("run", "()V");
        Uncaught.runReporting(
                thread,
                () -> thread.call(
                        Resolver.select(thread.machine.classOf(thread.javaThread()), run), thread.javaThread()));
        exit(thread);
    }

    private static void exit(GuestThread thread) {
        if (find(thread.javaThread(), thread.machine) == null) {
            return;
        }
        Uncaught.ignoring(thread, () -> thread.call(fields(thread).type().method("exit", "()V"), thread.javaThread()));
        Locks locks = thread.machine.heap().locks();
        int object = locks.lock(thread.mutator, thread.javaThread());
        mark(thread, TERMINATED);
        locks.notifyAll(thread.mutator, object);
        locks.unlock(thread.mutator, object);
    }

    private static void abandon(GuestThread unstarted) {
        try {
            unstarted.mutator.endBlocking();
            mark(unstarted, NEW);
        } finally {
            unstarted.machine.threads().detach(unstarted);
        }
    }

    private static void mark(GuestThread thread, int status) {
        Fields fields = fields(thread);
        thread.machine.threads().add(thread);
        VarHandle.releaseFence();
        fields.holderType().field("threadStatus").setInt(holder(thread.javaThread(), thread), status);
        VarHandle.releaseFence();
        fields.id().setLong(thread.javaThread(), status == ALIVE_AND_RUNNABLE ? thread.mutator.id() : 0);
        VarHandle.fullFence();
    }

    private static int createMain(GuestThread thread) {
        GuestClass groups = thread.machine.classes().load("java/lang/ThreadGroup");
        Initializer.initialize(fields(thread).type(), thread);
        Initializer.initialize(groups, thread);
        int name = thread.keep(thread.machine.strings().literal("main", thread));
        int system = thread.keep(Allocation.object(groups.objectType(), thread));
        int group = thread.keep(Allocation.object(groups.objectType(), thread));
        thread.call(groups.method(INIT_NAME, "()V"), thread.roots[system]);
        thread.call(groups.method(INIT_NAME, IN_GROUP), thread.roots[group], thread.roots[system], thread.roots[name]);
        attach("main", thread.roots[group], thread);
        thread.release(name);
        return thread.javaThread();
    }

    /** The constructor asks for the current thread, so the object is that before it is constructed. */
    private static void attach(String name, int group, GuestThread thread) {
        GuestClass type = fields(thread).type();
        int keptGroup = thread.keep(group);
        int keptName = thread.keep(thread.machine.strings().literal(name, thread));
        thread.javaThread(Allocation.object(type.objectType(), thread));
        try {
            thread.call(
                    type.method(INIT_NAME, IN_GROUP),
                    thread.javaThread(),
                    thread.roots[keptGroup],
                    thread.roots[keptName]);
        } catch (GuestException e) {
            thread.javaThread(Heap.NULL);
            throw e;
        }
        thread.release(keptGroup);
        mark(thread, ALIVE_AND_RUNNABLE);
    }

    private static Fault noRoom() {
        return Fault.outOfMemory(
                "unable to create native thread: possibly out of memory or process/resource limits reached");
    }

    private static String name(int object, GuestThread asking) {
        return asking.machine
                .strings()
                .read(fields(asking).type().field("name").getRef(asking.mutator, object), asking);
    }

    private static int holder(int object, GuestThread asking) {
        return fields(asking).holder().getRef(asking.mutator, object);
    }

    static Fields fields(GuestThread thread) {
        return thread.machine.threads().fields(thread.machine);
    }
}
