package dev.heaplab.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.HeapObserver;
import dev.heaplab.heap.HeapWalk;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.Root;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadsTest {
    private static final long HEAP_BYTES = 4 << 20;

    @TempDir
    static Path classes;

    private final Heap heap = new HeapConfig().maxBytes(HEAP_BYTES).create();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @BeforeAll
    static void compile() {
        String source = "src/test/resources/threaded/Scenes.java";
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", classes.toString(), source))
                .isZero();
    }

    @AfterEach
    void closeHeap() {
        heap.close();
    }

    @Test
    void closingEndsEveryThreadAndLeavesNoRoot() {
        try (Guest guest = guest()) {
            assertThat(guest.callMain("Scenes", List.of("linger"))).isZero();
            assertThat(lingering()).isEqualTo(7);
        }
        assertThat(lingering()).isZero();
        assertThat(output.toString(UTF_8)).isEmpty();
        try (Mutator mutator = heap.attach()) {
            assertThat(heap.inspect(mutator, HeapWalk::roots)).allMatch(root -> root.source() == Root.Source.REFERENCE);
            heap.verify(mutator);
        }
    }

    @Test
    void aFaultOnOneThreadEndsThemAll() {
        heap.addObserver(new HeapObserver() {
            @Override
            public void onCollection(CollectionEvent event) {
                if (Thread.currentThread().getName().equals("guest-collects")) {
                    throw new IllegalStateException("broken");
                }
            }
        });
        try (Guest guest = guest()) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> guest.run("Scenes", List.of("fail")))
                    .withMessage("broken");
            assertThat(lingering()).isZero();
        }
    }

    @Test
    void streamsThatBlockHoldUpNeitherACollectionNorTheExit() {
        // The reader, the writer and the thread that then collects meet; the first two wait again, for this test.
        Phaser meeting = new Phaser(3);
        @SuppressWarnings("InputStreamSlowMultibyteRead")
        InputStream silent = new InputStream() {
            @Override
            public int read() {
                meeting.arriveAndAwaitAdvance();
                return meeting.arriveAndAwaitAdvance();
            }
        };
        PrintStream full = new PrintStream(output) {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                meeting.arriveAndAwaitAdvance();
                meeting.arriveAndAwaitAdvance();
            }
        };
        PrintStream patient = new PrintStream(output) {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                if (meeting.getPhase() == 0) {
                    meeting.arriveAndAwaitAdvance();
                }
            }
        };
        try (Guest guest =
                new Guest(heap, HEAP_BYTES, new GuestOptions(List.of(classes)).streams(silent, full, patient))) {
            assertThat(guest.run("Scenes", List.of("streams"))).isEqualTo(5);
            assertThat(heap.statistics().collections()).isPositive();
        } finally {
            meeting.forceTermination();
        }
    }

    @Test
    void filesAreClosedOnceTheLastSystemCallHasReturned(@TempDir Path folder) throws Exception {
        String pipe = folder.resolve("pipe").toString();
        assertThat(new ProcessBuilder("mkfifo", pipe).start().waitFor()).isZero();
        Thread opener;
        try (Guest guest = guest()) {
            assertThat(guest.callMain("Scenes", List.of("files", folder.toString())))
                    .isZero();
            opener = threadsNamed("guest-opens").getFirst();
            while (Stream.of(opener.getStackTrace())
                    .noneMatch(frame -> frame.getMethodName().equals("untilDone"))) {
                Thread.sleep(1);
            }
        }
        assertThat(openIn(folder)).contains(folder.toRealPath().resolve("file"));
        new FileOutputStream(pipe).close();
        opener.join();
        assertThat(openIn(folder)).isEmpty();
    }

    @Test
    void aStackThatCannotBeHadIsAnOutOfMemoryError() {
        assertThat(outputOf("stack")).startsWith("NEW unable to create native thread");
    }

    @Test
    void aFullHeapEndsOnlyItsThreadAndEachThreadHasItsRoots() {
        Set<Integer> owners = ConcurrentHashMap.newKeySet();
        heap.addObserver(new HeapObserver() {
            @Override
            public void onOutOfMemory(HeapWalk walk, long requestBytes) {
                walk.roots().stream()
                        .filter(root -> root.source() == Root.Source.FRAME)
                        .forEach(root -> owners.add(root.mutatorId()));
            }
        });
        assertThat(outputOf("fill"))
                .startsWith("Exception in thread \"filler\" java.lang.OutOfMemoryError: Java heap space");
        assertThat(owners).hasSize(2);
    }

    @Test
    void referencesAndParkingStartNoThread() {
        assertThat(outputOf("alone")).isEqualTo("1\n");
    }

    private String outputOf(String scene) {
        try (Guest guest = guest()) {
            assertThat(guest.run("Scenes", List.of(scene))).isZero();
            return output.toString(UTF_8);
        }
    }

    private Guest guest() {
        PrintStream stream = new PrintStream(output, true, UTF_8);
        return new Guest(
                heap,
                HEAP_BYTES,
                new GuestOptions(List.of(classes)).streams(InputStream.nullInputStream(), stream, stream));
    }

    private static List<Path> openIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        for (File descriptor : new File("/proc/self/fd").listFiles()) {
            files.add(descriptor.getCanonicalFile().toPath());
        }
        Path real = folder.toRealPath();
        return files.stream().filter(file -> file.startsWith(real)).toList();
    }

    private static int lingering() {
        return threadsNamed("guest-lingers").size();
    }

    private static List<Thread> threadsNamed(String name) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals(name))
                .toList();
    }
}
