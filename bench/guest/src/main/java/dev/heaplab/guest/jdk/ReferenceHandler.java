package dev.heaplab.guest.jdk;

/** Queues cleared references for threads that are waiting on a queue. It starts when the first one does. */
final class ReferenceHandler extends Thread {
    private static boolean started;

    private ReferenceHandler(ThreadGroup group) {
        super(group, null, "Reference Handler", 0, false);
    }

    static synchronized void require() {
        if (!started) {
            ThreadGroup system = currentThread().getThreadGroup();
            while (system.getParent() != null) {
                system = system.getParent();
            }
            Thread handler = new ReferenceHandler(system);
            handler.setDaemon(true);
            handler.start();
            started = true;
        }
    }

    @Override
    public void run() {
        while (true) {
            Vm.awaitCleared();
            ReferencePatch.waitForReferenceProcessing();
        }
    }
}
