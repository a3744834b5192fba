package dev.heaplab.blocks.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.heaplab.alloc.Counters;
import dev.heaplab.bench.Team;
import dev.heaplab.blocks.AllocatorPeer;
import dev.heaplab.blocks.Blocks;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Plugins;
import io.netty.util.concurrent.FastThreadLocalThread;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PeersTest {
    /** {@code MallocExtension_kOwned}. */
    private static final int OWNED = 1;

    static Stream<AllocatorPeer> peers() {
        return Plugins.installed().all(AllocatorPeer.class).stream().filter(AllocatorPeer::competes);
    }

    @Test
    void mimallocOwnsItsBlocksAndNotThoseOfGlibc() {
        long block = block(new Mimalloc());
        var owns = new Mimalloc().load().function("mi_is_in_heap_region", 1);
        assertThat((byte) Malloc.call(owns, block)).isOne();
        assertThat((byte) Malloc.call(owns, block(new Glibc()))).isZero();
    }

    @Test
    void tcmallocOwnsItsBlocksAndNotThoseOfGlibc() {
        long block = block(new Tcmalloc());
        var ownership = new Tcmalloc().load().function("MallocExtension_GetOwnership", 1);
        assertThat((int) Malloc.call(ownership, block)).isEqualTo(OWNED);
        assertThat((int) Malloc.call(ownership, block(new Glibc()))).isNotEqualTo(OWNED);
    }

    @Test
    void jemallocCountsItsBlocksAndNotThoseOfGlibc() throws Throwable {
        block(new Jemalloc());
        long before = allocatedByJemalloc();
        block(new Glibc());
        assertThat(allocatedByJemalloc()).isEqualTo(before);
        block(new Jemalloc());
        assertThat(allocatedByJemalloc()).isEqualTo(before + 1024);
    }

    @Test
    void glibcsBlocksHaveItsChunkHeader() {
        long sizeAndFlags = bytes(block(new Glibc()) - Long.BYTES, Long.BYTES).get(ValueLayout.JAVA_LONG, 0);
        assertThat(sizeAndFlags & ~7).isBetween(1040L, 1056L);
    }

    @Test
    void aFunctionOfALibrarysDependencyIsRefused() {
        assumeTrue(new Jemalloc().missing().isEmpty());
        assertThatThrownBy(() -> new Jemalloc().load().function("labs", 1))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("does not define labs");
    }

    @Test
    void aMissingPeerSaysHowToGetIt() {
        NativePeer absent = new NativePeer(List.of("libabsent.so.1"), "apt install libabsent1") {
            @Override
            MallocBlocks handle(long[] addresses) {
                throw new AssertionError();
            }
        };
        assertThat(absent.missing().orElseThrow()).contains("apt install libabsent1");
        assertThatThrownBy(() -> absent.open(1)).hasMessageContaining("apt install libabsent1");
    }

    @Test
    void nettyRunsOnItsOwnKindOfThread() {
        try (Team team = new NettyAdaptive().open(1).team(2)) {
            team.run(_ -> assertThat(Thread.currentThread()).isInstanceOf(FastThreadLocalThread.class));
        }
    }

    @ParameterizedTest
    @MethodSource("peers")
    void blocksAreAlignedZeroedAndKeepTheirContents(AllocatorPeer peer) {
        Blocks blocks = attach(peer);
        blocks.allocateAligned(0, 100, 4096);
        assertThat(blocks.address(0) % 4096).isZero();
        blocks.fill(0, 100, (byte) 7);
        blocks.reallocate(0, 50_000);
        assertThat(contents(blocks, 100)).containsOnly(7);
        assertThat(blocks.usableSize(0)).isGreaterThanOrEqualTo(50_000);
        blocks.free(0);
        blocks.allocateZeroed(0, 50_000);
        assertThat(contents(blocks, 50_000)).containsOnly(0);
        blocks.reallocate(0, 0);
        blocks.free(0);
        assertThat(blocks.holds(0)).isFalse();
    }

    @Test
    void aFillWritesExactlyItsBytes() {
        Blocks blocks = attach(new Glibc());
        blocks.allocate(0, 600);
        for (int size = 1; size < 600; size++) {
            bytes(blocks.address(0), 600).fill((byte) 0);
            blocks.fill(0, size, (byte) -3);
            assertThat(contents(blocks, size)).containsOnly(-3);
            assertThat(contents(blocks, size + 1)).endsWith(0);
        }
    }

    private static Blocks attach(AllocatorPeer peer) {
        assumeTrue(peer.missing().isEmpty());
        return peer.open(1).attach(new Counters());
    }

    private static long block(AllocatorPeer peer) {
        Blocks blocks = attach(peer);
        blocks.allocate(0, 1024);
        return blocks.address(0);
    }

    private static byte[] contents(Blocks blocks, long length) {
        return bytes(blocks.address(0), length).toArray(ValueLayout.JAVA_BYTE);
    }

    @SuppressWarnings("restricted")
    private static MemorySegment bytes(long address, long length) {
        return MemorySegment.ofAddress(address).reinterpret(length);
    }

    private static long allocatedByJemalloc() throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment value = arena.allocate(ValueLayout.JAVA_LONG);
            long length = arena.allocateFrom(ValueLayout.JAVA_LONG, Long.BYTES).address();
            long name = arena.allocateFrom("thread.allocated").address();
            new Jemalloc().load().procedure("mallctl", 5).invokeExact(name, value.address(), length, 0L, 0L);
            return value.get(ValueLayout.JAVA_LONG, 0);
        }
    }
}
