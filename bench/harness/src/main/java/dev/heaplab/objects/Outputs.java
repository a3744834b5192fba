package dev.heaplab.objects;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.tools.GcLog;
import dev.heaplab.tools.HeapDump;
import dev.heaplab.tools.Histogram;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The logs, dumps and tables that a configuration asks of a heaplab heap. */
final class Outputs {
    private interface Writing {
        void to(Path path) throws IOException;
    }

    private final Configuration planned;

    /** Held here so that its rows do not count as something that the heap keeps on the Java heap. */
    private @Nullable CollectionsFile collections;

    Outputs(Configuration planned) {
        this.planned = planned;
    }

    void observe(Heap heap) {
        write(Axis.HEAP_DUMP, Outputs::requireFree);
        String collector = planned.get(Axis.COLLECTOR);
        planned.find(Axis.GC_LOG).ifPresent(name -> heap.addObserver(GcLog.to(stream(name), collector)));
        write(Axis.GC_LOG_FILE, path -> heap.addObserver(GcLog.to(path, collector)));
        write(Axis.OUT_OF_MEMORY_DUMP, path -> heap.addObserver(HeapDump.onOutOfMemory(path, System.err)));
        write(Axis.GC_CSV, path -> {
            collections = new CollectionsFile(path);
            heap.addObserver(collections);
        });
    }

    void atEnd(Heap heap, Mutator mutator) {
        planned.find(Axis.HISTOGRAM).ifPresent(name -> stream(name).println(heap.inspect(mutator, Histogram::of)));
        write(
                Axis.HEAP_DUMP,
                path -> System.err.println(
                        "Heap dump: " + HeapDump.write(heap, mutator, path).file()));
    }

    private void write(Axis axis, Writing writing) {
        if (planned.has(axis)) {
            try {
                writing.to(Path.of(planned.get(axis)));
            } catch (IOException e) {
                String cause = e instanceof FileAlreadyExistsException
                        ? "it exists"
                        : e instanceof NoSuchFileException ? "no such folder" : e.toString();
                throw new ConfigurationException(
                        "Cannot write %s: %s. Give %s another path.".formatted(planned.get(axis), cause, axis.option()),
                        e);
            }
        }
    }

    /** So that a long run does not end in a dump that cannot be written. */
    private static void requireFree(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            throw new FileAlreadyExistsException(path.toString());
        }
        if (!Files.isDirectory(path) && !Files.isDirectory(path.toAbsolutePath().resolveSibling(""))) {
            throw new NoSuchFileException(path.toString());
        }
    }

    private static PrintStream stream(String name) {
        return name.equals("stdout") ? System.out : System.err;
    }
}
