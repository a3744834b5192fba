package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Resolver;
import java.lang.constant.ConstantDescs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Initialises classes, as JVMS 5.5 says. */
public final class Initializer {
    private final Map<GuestClass, Progress> progress = new ConcurrentHashMap<>();
    private final List<GuestClass> begun = Collections.synchronizedList(new ArrayList<>());

    private static final class Progress {
        final Latch done = new Latch();
        final AtomicReference<@Nullable Attempt> attempt = new AtomicReference<>();
        volatile @Nullable Fault failure;

        /** Whether the class is initialised; throws if that has failed. */
        boolean isSettled(GuestClass type) {
            if (failure != null) {
                throw new Fault(
                        Descriptors.internalName(NoClassDefFoundError.class),
                        "Could not initialize class " + type,
                        Backtrace.capture(),
                        failure);
            }
            return done.isSet();
        }
    }

    /** The claim of the thread that initialises a class. */
    private record Attempt(GuestThread thread, CountDownLatch over) {}

    Initializer() {}

    /** Is set once the class is initialised. */
    public Latch latch(GuestClass type) {
        return progressOf(type).done;
    }

    public boolean isInitialized(GuestClass type) {
        return latch(type).isSet();
    }

    /** The classes whose initialisation has begun, in that order. */
    public List<GuestClass> begun() {
        return List.copyOf(begun);
    }

    /** Returns when the class is initialised, by any thread, or if this thread is at it. This is a safepoint. */
    public static void initialize(GuestClass type, GuestThread thread) {
        Initializer initializer = thread.machine.initializer();
        Progress state = initializer.progressOf(type);
        while (!state.isSettled(type)) {
            Attempt own = new Attempt(thread, new CountDownLatch(1));
            Attempt other = state.attempt.compareAndExchange(null, own);
            if (other == null) {
                initializer.attempt(type, state, own);
            } else if (other.thread().equals(thread)) {
                return;
            } else {
                thread.waits.uninterruptibly(other.over()::await);
            }
        }
    }

    /** A class that the method area has no room for can be tried again. */
    private void attempt(GuestClass type, Progress state, Attempt own) {
        try {
            if (!state.isSettled(type)) {
                own.thread().machine.metaspace().charge(type.sizeBytes(), own.thread());
                begun.add(type);
                run(type, state, own.thread());
            }
        } catch (GuestException e) {
            state.attempt.set(null);
            own.over().countDown();
            throw e;
        }
        own.over().countDown();
    }

    private Progress progressOf(GuestClass type) {
        return progress.computeIfAbsent(type, _ -> new Progress());
    }

    private static void run(GuestClass type, Progress state, GuestThread thread) {
        try {
            GuestClass superclass = type.superclass();
            if (superclass != null && !type.isInterface()) {
                initialize(superclass, thread);
                initializeInterfaces(type, thread);
            }
            GuestMethod code = type.declaredMethod(ConstantDescs.CLASS_INIT_NAME, "()V");
            if (code != null) {
                thread.call(code);
            }
            state.done.set();
        } catch (GuestException exception) {
            throw failed(state, exception, thread);
        }
    }

    private static void initializeInterfaces(GuestClass type, GuestThread thread) {
        for (GuestClass implemented : type.interfaces()) {
            initializeInterfaces(implemented, thread);
            if (Resolver.hasDefaultMethod(implemented)) {
                initialize(implemented, thread);
            }
        }
    }

    private static GuestException failed(Progress state, GuestException exception, GuestThread thread) {
        Throwables throwables = thread.machine.throwables();
        if (!throwables.isReady()) {
            return exception;
        }
        String wrapper = Descriptors.internalName(ExceptionInInitializerError.class);
        int throwable = Throwables.caught(exception, thread);
        String message = "Exception " + throwables.summary(throwable, thread) + " [in thread \""
                + JavaThreads.name(thread) + "\"]";
        state.failure = new Fault(wrapper, message, throwables.traceOf(throwable, thread), null);
        boolean isError = thread.machine
                .classOf(throwable)
                .isSubtypeOf(thread.machine.classes().load("java/lang/Error"));
        return thread.raise(isError ? throwable : throwables.create(Fault.named(wrapper, null), throwable, thread));
    }
}
