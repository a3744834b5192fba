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
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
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

    private static long lingering() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("guest-lingers"))
                .count();
    }
}
