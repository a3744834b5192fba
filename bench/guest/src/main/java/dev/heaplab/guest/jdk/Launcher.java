package dev.heaplab.guest.jdk;

/** What happens around {@code main}. */
final class Launcher {
    private Launcher() {}

    static void uncaught(Throwable exception) {
        ((ThreadPatch) (Object) Thread.currentThread()).dispatchUncaughtException(exception);
    }

    static void runShutdownHooks() {
        ShutdownPatch.shutdown();
    }
}
