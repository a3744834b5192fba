package dev.heaplab.tools;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapObserver;
import dev.heaplab.heap.HeapWalk;
import dev.heaplab.heap.Mutator;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * An HPROF file of a heap's reachable objects. A dump never replaces a file, and appears only once it is whole.
 *
 * <p>A path is the file's, where {@code %p} stands for the process id; or a directory, which gets {@code
 * java_pid<pid>.hprof}.
 *
 * @param truncatedArrays arrays that were cut short, as HotSpot cuts them, because a record holds less than 4 GiB
 */
public record HeapDump(Path file, long bytes, long truncatedArrays) {

    /** Stops all mutators, and dumps the heap. */
    public static HeapDump write(Heap heap, Mutator mutator, Path path) throws IOException {
        try {
            return heap.inspect(mutator, walk -> {
                try {
                    return write(walk, path);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Dumps a heap that is stopped already. */
    public static HeapDump write(HeapWalk heap, Path path) throws IOException {
        return writeFile(heap, fileFor(path), HprofOutput.MAX_RECORD_BYTES);
    }

    /**
     * An observer that dumps at the first out-of-memory of the heaps that it is added to, as {@code
     * -XX:+HeapDumpOnOutOfMemoryError} does. How that went is told to {@code messages}, and never thrown.
     */
    public static HeapObserver onOutOfMemory(Path path, PrintStream messages) {
        AtomicBoolean tried = new AtomicBoolean();
        return new HeapObserver() {
            @Override
            public void onOutOfMemory(HeapWalk heap, long requestBytes) {
                if (!tried.getAndSet(true)) {
                    writeAndTell(heap, fileFor(path), messages);
                }
            }
        };
    }

    static HeapDump writeFile(HeapWalk heap, Path file, long maxRecordBytes) throws IOException {
        return OutputFiles.createWhole(file, stream -> {
            HprofOutput out = new HprofOutput(stream);
            try {
                long truncatedArrays = new HprofObjects(heap, out, maxRecordBytes).write();
                return new HeapDump(file, out.finish(), truncatedArrays);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
    }

    private static void writeAndTell(HeapWalk heap, Path file, PrintStream messages) {
        messages.println("Dumping heap to " + file + " ...");
        long start = System.nanoTime();
        try {
            HeapDump dump = writeFile(heap, file, HprofOutput.MAX_RECORD_BYTES);
            double seconds = (System.nanoTime() - start) / 1e9;
            messages.printf(Locale.ROOT, "Heap dump file created [%d bytes in %.3f secs]%n", dump.bytes, seconds);
            if (dump.truncatedArrays > 0) {
                messages.println("Arrays truncated to fit a record of 4 GiB: " + dump.truncatedArrays);
            }
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            messages.println("Unable to create " + file + ": " + reason(e));
        }
    }

    private static String reason(Throwable failure) {
        return failure instanceof FileSystemException refusal && refusal.getReason() != null
                ? refusal.getReason()
                : failure.toString();
    }

    private static Path fileFor(Path path) {
        Path chosen = OutputFiles.withPid(path);
        if (!Files.isDirectory(chosen)) {
            return chosen;
        }
        Path file = chosen.resolve(OutputFiles.withPid(Path.of("java_pid%p.hprof")));
        return OutputFiles.exists(file) ? OutputFiles.numbered(file) : file;
    }
}
