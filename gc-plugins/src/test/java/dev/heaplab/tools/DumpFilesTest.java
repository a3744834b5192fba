package dev.heaplab.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.OutOfHeapException;
import dev.heaplab.layout.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.netbeans.lib.profiler.heap.HeapFactory;

class DumpFilesTest {
    private static final long PID = ProcessHandle.current().pid();

    @TempDir
    Path folder;

    private final Heap heap = new HeapConfig().maxBytes(1 << 20).create();
    private final Mutator mutator = heap.attach();
    private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
    private int kept;

    @AfterEach
    void close() {
        mutator.close();
        heap.close();
    }

    @Test
    void onlyTheFirstOutOfMemoryIsDumped() throws IOException {
        dumpOnOutOfMemory(folder);
        exhaust();
        int keptAtFirst = kept;
        exhaust();

        Path file = folder.resolve("java_pid" + PID + ".hprof");
        assertThat(folder.toFile().listFiles()).containsExactly(file.toFile());
        assertThat(messages.toString(UTF_8))
                .matches("Dumping heap to \\Q%s\\E \\.\\.\\.\nHeap dump file created \\[%d bytes in [0-9.]+ secs]\n"
                        .formatted(file, Files.size(file)));
        assertThat(HeapFactory.createHeap(file.toFile())
                        .getJavaClassByName("byte[]")
                        .getInstancesCount())
                .isEqualTo(keptAtFirst);
    }

    @Test
    void anExistingFileIsKeptAndTheOutOfMemoryStillThrown() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.hprof"), "mine");
        dumpOnOutOfMemory(file);
        exhaust();

        assertThat(messages.toString(UTF_8)).contains("Unable to create " + file + ": File exists");
        assertThatThrownBy(() -> HeapDump.write(heap, mutator, file)).isInstanceOf(FileAlreadyExistsException.class);
        assertThat(file).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aMissingDirectoryIsNamed() {
        dumpOnOutOfMemory(folder.resolve("missing/heap.hprof"));
        exhaust();
        assertThat(messages.toString(UTF_8)).contains(folder.resolve("missing") + " is not a writable directory");
    }

    @Test
    void aPendingInterruptDoesNotSpoilADumpAndThePidIsFilledIn() throws IOException {
        Thread.currentThread().interrupt();
        HeapDump dump = HeapDump.write(heap, mutator, folder.resolve("heap-%p.hprof"));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(dump.file()).hasFileName("heap-" + PID + ".hprof").hasSize(dump.bytes());
    }

    @Test
    void aWriteThatFailsLeavesNothing() {
        Path file = folder.resolve("heap.hprof");
        assertThatThrownBy(() -> OutputFiles.createWhole(file, out -> {
                    out.write(new byte[100]);
                    assertThat(file).doesNotExist();
                    throw new IOException("No space left on device");
                }))
                .hasMessage("No space left on device");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFileThatAppearsDuringTheWriteIsKept() {
        Path file = folder.resolve("heap.hprof");
        assertThatThrownBy(() -> OutputFiles.createWhole(file, _ -> Files.writeString(file, "theirs")))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(file).hasContent("theirs");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    private void dumpOnOutOfMemory(Path path) {
        heap.addObserver(HeapDump.onOutOfMemory(path, new PrintStream(messages, true, UTF_8)));
    }

    private void exhaust() {
        assertThatThrownBy(() -> {
                    while (true) {
                        heap.pushRef(mutator, heap.arrayType(Kind.BYTE).allocate(mutator, 1000));
                        kept++;
                    }
                })
                .isInstanceOf(OutOfHeapException.class);
    }
}
