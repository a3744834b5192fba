package dev.heaplab.alloc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BlockStacksTest {
    private static final int BLOCKS = 3;

    @Test
    void ownerAndThiefNeverBothGetABlock() {
        BlockStacks stack = new BlockStacks(1);
        List<Long> loot =
                new ArrayList<>(LongStream.rangeClosed(1, BLOCKS).boxed().toList());
        BlockStacks.Sink toLoot =
                (blocks, from, to) -> Arrays.stream(blocks, from, to).forEach(loot::add);
        AtomicBoolean done = new AtomicBoolean();
        stack.capacity(0, BLOCKS);
        CompletableFuture<Void> owner = CompletableFuture.runAsync(() -> {
            while (!done.get()) {
                long block = stack.pop(0);
                if (block == 0 || !stack.push(0, block)) {
                    synchronized (loot) {
                        stack.size(0);
                        assertThat(block == 0 || stack.push(0, block)).isTrue();
                        loot.forEach(stolen -> assertThat(stack.push(0, stolen)).isTrue());
                        loot.clear();
                    }
                }
            }
        });
        try {
            for (int thefts = 0, tries = 0; thefts < 200 && tries < 5000; tries++) {
                LockSupport.parkNanos(10_000);
                synchronized (loot) {
                    int before = loot.size();
                    stack.steal(_ -> toLoot);
                    thefts += loot.size() > before ? 1 : 0;
                }
            }
        } finally {
            done.set(true);
        }
        owner.join();
        stack.spill(0, 0, toLoot);
        assertThat(loot).containsExactlyInAnyOrder(1L, 2L, 3L);
    }
}
