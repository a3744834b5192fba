package dev.heaplab.alloc;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.heaplab.alloc.Faulty.Handle;
import dev.heaplab.alloc.contract.AllocatorContract;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.verdict.Seeds;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import outsider.RacyBump;

class ThreadFaultsTest extends FaultBench {
    /** Where the lock-free stacks keep their head: in the null page, which no allocator uses. */
    private static final long HEAD = 64;

    @Test
    void aBufferLostWithEachThread() {
        var plugin = new Faulty((allocator, pages) -> {
            Handle handle = new Handle(allocator, pages);
            handle.allocate(8192);
            return handle;
        });
        caught(plugin, AllocatorContract::footprintIsFlatWhileThreadsComeAndGo, "short threads");
    }

    @Test
    void anUnboundedPrivateFreeList() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            private final Deque<Long> cached = new ArrayDeque<>();

            @Override
            public long allocate(long sizeBytes) {
                boolean fits = !cached.isEmpty() && usableSize(cached.peek()) >= sizeBytes;
                return fits ? cached.pop() : super.allocate(sizeBytes);
            }

            @Override
            public void free(long address) {
                cached.push(address);
            }
        });
        caught(plugin, AllocatorContract::aThreadThatOnlyFreesHoardsLittle, "the footprint was");
    }

    @Test
    void remoteFreesThatWaitForAnAbsentOwner() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            private final Set<Long> own = new HashSet<>();

            @Override
            public long allocate(long sizeBytes) {
                long block = super.allocate(sizeBytes);
                own.add(block);
                return block;
            }

            @Override
            public void free(long address) {
                if (own.remove(address)) {
                    super.free(address);
                }
            }
        });
        caught(plugin, AllocatorContract::blocksBecomeReusableWhenTheirOwnerIdlesOrExits, "absent owner");
    }

    @Test
    void aLockFreeStackWithoutVersions() {
        caught(
                new Faulty(Stack::new),
                AllocatorContract::callsThatInterruptEachOtherAgreeWithTheShadow,
                "stops before its ATOMIC_UPDATE");
    }

    @Test
    void aLockFreeStackWithoutVersionsOnFreeThreads() {
        caught(new Faulty(Stack::new), AllocatorContract::noBlockHasTwoOwners, "one owner");
    }

    @Test
    void aBumpOfAFieldThatIsNotAtomic() {
        caught(new RacyBump(), AllocatorContract::callsThatInterruptEachOtherAgreeWithTheShadow, "WRITE of a field");
    }

    @Test
    void aResultPassedThroughSharedScratchSpace() {
        var plugin = new Faulty((allocator, pages) -> new Handle(allocator, pages) {
            @Override
            public long allocate(long sizeBytes) {
                memory.putLong(HEAD, super.allocate(sizeBytes));
                return memory.getLongVolatile(HEAD);
            }
        });
        caught(plugin, AllocatorContract::noBlockHasTwoOwners, "one owner|0x");
    }

    @Test
    void noBuiltInFailsOnThoseSeeds() {
        assumeTrue(Seeds.COUNT > 1, "each built-in's own test runs one seed");
        for (AllocatorPlugin plugin : Plugins.installed().all(AllocatorPlugin.class)) {
            System.out.println(Seeds.expectSound(plugin.name(), seed -> contract(plugin, seed)));
        }
    }

    /** Keeps freed blocks, all of one size here, on a shared stack whose head has no version. */
    private static final class Stack extends Handle {
        Stack(Allocator allocator, PageSource pages) {
            super(allocator, pages);
        }

        @Override
        public long allocate(long sizeBytes) {
            while (true) {
                long top = memory.getLong(HEAD);
                if (top == 0) {
                    return super.allocate(sizeBytes);
                }
                if (memory.compareAndSetLong(HEAD, top, memory.getLong(top + 8))) {
                    return top;
                }
            }
        }

        @Override
        public void free(long address) {
            long top;
            do {
                top = memory.getLong(HEAD);
                memory.putLong(address + 8, top);
            } while (!memory.compareAndSetLong(HEAD, top, address));
        }
    }
}
