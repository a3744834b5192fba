package dev.heaplab.memory;

import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
    @AutoClose
    private final Memory memory = Memory.reserve(MIB);

    @ParameterizedTest
    @ValueSource(longs = {-8, MIB, Long.MAX_VALUE - 7, Long.MIN_VALUE, 1L << 32})
    void everyAccessToAStrayAddressNamesIt(long address) {
        List<LongConsumer> accesses = List.of(
                memory::getByte,
                memory::getShort,
                memory::getInt,
                memory::getLong,
                memory::getLongVolatile,
                at -> memory.putLong(at, 1),
                at -> memory.putIntRelease(at, 1),
                at -> memory.compareAndSetLong(at, 0, 1),
                at -> memory.getAndAddLong(at, 1),
                at -> memory.fill(at, 8, (byte) 1),
                at -> memory.copy(at, 0, 8),
                at -> memory.copy(0, at, 8),
                at -> memory.view(at, 8),
                at -> memory.discard(at, 8));
        for (LongConsumer access : accesses) {
            assertThatExceptionOfType(StrayAddressException.class)
                    .isThrownBy(() -> access.accept(address))
                    .withMessageContaining("0x%x", address);
        }
    }

    @Test
    void anAccessMayEndAtTheLastByteButNotCrossIt() {
        memory.putLong(MIB - 8, -1);
        assertThat(memory.getByte(MIB - 1)).isEqualTo((byte) -1);
        assertThatExceptionOfType(StrayAddressException.class).isThrownBy(() -> memory.getLong(MIB - 7));
        assertThatExceptionOfType(StrayAddressException.class).isThrownBy(() -> memory.fill(8, -1, (byte) 0));
    }

    @Test
    void closingDropsThePagesAndLeavesLateAccessesHarmless() {
        memory.fill(0, MIB, (byte) 1);
        memory.close();
        assertThat(memory.residentBytes()).isZero();
        assertThat(memory.getLong(8)).isZero();
        assertThatIllegalStateException().isThrownBy(() -> memory.view(0, 8));
        assertThatIllegalStateException().isThrownBy(() -> new PageSource(memory).take(1));
    }

    @Test
    void aViewOutlivesItsMemory() throws InterruptedException {
        ByteBuffer view = Memory.reserve(MIB).view(4096, 16).putLong(8, 42);
        System.gc();
        Thread.sleep(50);
        assertThat(view.getLong(8)).isEqualTo(42);
    }

    @Test
    void aMappedFileKeepsWhatWasWritten(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("heap");
        try (FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
                Memory mapped = Memory.of(channel.map(FileChannel.MapMode.READ_WRITE, 0, 16384))) {
            mapped.fill(0, 16384, (byte) 7);
            mapped.discard(4096, 4096);
        }
        byte[] bytes = Files.readAllBytes(file);
        assertThat(new byte[] {bytes[4095], bytes[4096], bytes[8191], bytes[8192]})
                .containsExactly(7, 0, 0, 7);
    }

    @Test
    void unsuitableBuffersAndSizesAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Memory.of(ByteBuffer.allocate(64)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Memory.of(memory.view(0, 64).asReadOnlyBuffer()));
        assertThatIllegalArgumentException().isThrownBy(() -> Memory.of(memory.view(1, 64)));
        assertThatIllegalArgumentException().isThrownBy(() -> Memory.reserve(Memory.MAX_BYTES + 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Memory(memory.base(), GIB, memory.mapping()));
    }

    @Test
    void addressesPassTwoAndFourGibibytes() {
        try (Memory large = Memory.reserve(5 * GIB)) {
            large.putLong(2 * GIB - 4, 0x0102030405060708L);
            large.copy(2 * GIB - 4, 4 * GIB + 8, 8);
            assertThat(large.view(4 * GIB, 16).getLong(8)).isEqualTo(0x0102030405060708L);
            assertThat(large.getLong(8)).isZero();
        }
    }

    @Test
    void discardingZeroesExactlyItsRange() {
        memory.fill(0, MIB, (byte) 1);
        memory.discard(100, 200_000);
        assertThat(memory.view(100, 200_000)).isEqualTo(ByteBuffer.allocate(200_000));
        assertThat(memory.getByte(99) + memory.getByte(200_100)).isEqualTo(2);
    }

    @Test
    void aProbeSeesTheAccessesToItsOwnMemory() {
        List<String> seen = new ArrayList<>();
        memory.probe((access, address, bytes) -> seen.add(access + " " + address + " " + bytes));
        memory.putInt(4, 1);
        memory.compareAndSetLong(8, 0, 1);
        memory.copy(0, 64, 16);
        Memory.reserve(64).getLong(0);
        memory.probe(null);
        memory.getLong(0);
        assertThat(seen).containsExactly("WRITE 4 4", "ATOMIC_UPDATE 8 8", "READ 0 16", "WRITE 64 16");
    }

    @Test
    void atomicUpdatesGiveWhatTheyReplaced() {
        memory.putLongRelease(8, 0b0110);
        assertThat(memory.getAndBitwiseOrLong(8, 0b0011)).isEqualTo(0b0110);
        assertThat(memory.getAndBitwiseAndLong(8, 0b1101)).isEqualTo(0b0111);
        assertThat(memory.getAndAddLong(8, 10)).isEqualTo(0b0101);
        assertThat(memory.getLongVolatile(8)).isEqualTo(15);
        memory.putIntRelease(20, -7);
        assertThat(memory.getIntVolatile(20)).isEqualTo(-7);
    }
}
