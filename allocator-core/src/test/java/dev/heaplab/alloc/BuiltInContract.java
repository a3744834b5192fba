package dev.heaplab.alloc;

import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.heaplab.alloc.contract.AllocatorContract;
import dev.heaplab.plugin.Plugins;
import java.util.List;
import net.jqwik.api.Example;

/** The contract, and what the built-ins promise beyond it. */
abstract class BuiltInContract extends AllocatorContract {
    private final String name;

    BuiltInContract(String name) {
        this.name = name;
    }

    @Override
    protected AllocatorPlugin plugin() {
        return Plugins.installed().get(AllocatorPlugin.class, name);
    }

    @Example
    void blocksInAnIdleThreadsCacheCauseNoExhaustion() {
        skipUnless(plugin().reusesFreedBlocks(), "it reuses nothing");
        withPool(252 * KIB, subject -> {
            ThreadAllocator idle = subject.attach();
            ThreadAllocator needy = subject.attach();
            int capacity = subject.fill(needy, 500).size();
            subject.reset();
            for (long size : new long[] {24, 56, 120, 24}) {
                subject.free(idle, subject.fill(idle, size));
            }
            List<Long> blocks = subject.fill(needy, 500);
            assertThat(blocks).hasSameSizeAs(new int[capacity]);
            subject.free(needy, blocks);
            assertThat(subject.fill(idle, 24)).isNotEmpty();
        });
    }

    @Example
    void blocksLiePastFourGibibytes() {
        withPool(6 * GIB, subject -> {
            ThreadAllocator handle = subject.attach();
            subject.pages().take(GIB);
            long huge = handle.allocate(3 * GIB);
            assertThat(handle.usableSize(huge)).isGreaterThanOrEqualTo(3 * GIB);
            assertThatIllegalArgumentException().isThrownBy(() -> handle.buffer(huge));
            List<Long> small = subject.allocate(handle, 100, 1000);
            assertThat(small).hasSize(1000).allMatch(block -> block > 4 * GIB);
            subject.free(handle, small.subList(0, 500));
            handle.free(huge);
        });
    }

    @Example
    void freedPagesLeaveTheProcess() {
        skipUnless(plugin().returnsPages(), "it returns no pages");
        withPool(64 * MIB, subject -> {
            subject.pages().retain(MIB);
            ThreadAllocator handle = subject.attach();
            List<Long> blocks = subject.allocate(handle, 3000, 8000);
            long resident = subject.memory().residentBytes();
            subject.free(handle, blocks);
            assertThat(subject.memory().residentBytes()).isLessThan(resident / 4);
        });
    }

    @Example
    void misuseIsRefused() {
        withPool(MIB, subject -> {
            ThreadAllocator handle = subject.attach();
            long block = handle.allocate(64);
            assertThatIllegalArgumentException().isThrownBy(() -> handle.allocate(-1));
            assertThatIllegalArgumentException().isThrownBy(() -> handle.allocateZeroed(-100, 8));
            assertThatIllegalArgumentException().isThrownBy(() -> handle.allocate(8, 24));
            assertThatIllegalArgumentException().isThrownBy(() -> handle.reallocate(block, 8, 0));
            // A copy of the bytes before a block, which may be its header, does not make another.
            subject.memory().copy(block - 8, block + 8, 8);
            assertThatIllegalArgumentException().isThrownBy(() -> handle.free(block + 16));
            handle.close();
            handle.close();
            assertThatIllegalStateException().isThrownBy(() -> handle.allocate(64));
            assertThatIllegalStateException().isThrownBy(() -> handle.free(block));
            subject.attach().free(block);
        });
    }
}
