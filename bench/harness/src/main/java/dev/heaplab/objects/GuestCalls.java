package dev.heaplab.objects;

import dev.heaplab.bench.Configuration;
import dev.heaplab.guest.Guest;
import dev.heaplab.guest.GuestOptions;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapObserver;
import dev.heaplab.heap.Mutator;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** A guest that lasts as long as its heap, and whose {@code main} methods a mutator of the harness calls. */
final class GuestCalls implements HeapObserver {
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private final Mutator caller;
    private final Guest guest;

    GuestCalls(List<Path> classPath, PrintStream out, Heap heap, Configuration planned, Mutator caller) {
        this.caller = caller;
        GuestOptions options = new GuestOptions(classPath)
                .streams(InputStream.nullInputStream(), out, new PrintStream(errors, true, System.err.charset()));
        this.guest = Subjects.guest(heap, planned, options);
        heap.addObserver(this);
    }

    /** Throws unless the method returns. */
    void callMain(String mainClass, List<String> arguments) {
        errors.reset();
        caller.beginBlocking();
        try {
            int status = guest.callMain(mainClass, arguments);
            String said = errors.toString(System.err.charset()).strip();
            if (guest.hasEnded() && said.contains(OutOfMemoryError.class.getName())) {
                throw new OutOfMemoryError(said.lines().findFirst().orElseThrow());
            }
            if (guest.hasEnded()) {
                throw new IllegalStateException(
                        "main must return, but the program ended with status " + status + ". " + said);
            }
        } finally {
            caller.endBlocking();
        }
    }

    @Override
    public void onClose() {
        guest.close();
    }
}
