package dev.heaplab.blocks.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Trial;
import dev.heaplab.blocks.BrokenBlock;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FaultsTest {
    private static final Trials THREADTEST = Trials.of(new Threadtest(), "blocks=2000", "rounds=1", "size=32");

    static Trials[] endless() {
        String forEver = "=" + Integer.MAX_VALUE;
        return new Trials[] {
            Trials.of(new Threadtest(), "blocks=100", "rounds" + forEver),
            Trials.of(new RandomReplace(), "steps" + forEver),
            Trials.of(new Larson(), "steps" + forEver),
            Trials.of(new ProducerConsumer(), "rounds" + forEver),
            Trials.of(new CacheScratch(), "rounds" + forEver),
            Trials.of(new Mixed(), "steps" + forEver),
            Trials.of(new Large(), "steps" + forEver, "min-size=1k", "max-size=2k"),
            Trials.handOvers()
        };
    }

    @ParameterizedTest
    @MethodSource("endless")
    void oneThreadsFailureEndsAll(Trials trials) {
        var failure = new IllegalStateException("spoilt");
        var first = new AtomicBoolean(true);
        var spy = new Spy() {
            @Override
            void freeing() {
                if (first.getAndSet(false)) {
                    throw failure;
                }
            }
        };
        assertFails(trials.with(Axis.THREADS, 4), spy).isSameAs(failure);
    }

    @ParameterizedTest
    @MethodSource("endless")
    void exhaustionEndsAllAndNamesTheHeap(Trials trials) {
        Trials tiny = trials.with(Axis.ALLOCATOR, "bump").with(Axis.HEAP, 4096).with(Axis.THREADS, 4);
        assertThatThrownBy(tiny::run).isInstanceOf(OutOfMemoryError.class).hasMessageContaining("--heap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sharded", "best-fit", "glibc", "netty-pooled"})
    void aVastRequestIsOutOfMemoryEvenWhileAnotherThreadWaitsForIt(String allocator) {
        Trials trials = Trials.trace("1: malloc 0x10 900000000000000\n2: free 0x10\n");
        assertThatThrownBy(trials.with(Axis.ALLOCATOR, allocator).with(Axis.THREADS, 2)::run)
                .isInstanceOf(OutOfMemoryError.class)
                .hasMessageContaining("900000000000000 bytes");
    }

    @Test
    void aBlockGivenOutTwiceIsCaughtWithAndWithoutVerifying() {
        for (Trials trials : new Trials[] {THREADTEST, Trials.of(new AllocateOnly(), "capacity=4k")}) {
            assertFails(trials, repeating()).isInstanceOf(BrokenBlock.class).hasMessageContaining("starts with");
            assertCaught(trials, repeating(), "overlaps the live block");
        }
    }

    @Test
    void verifyingCatchesABlockInTheWrongPlace() {
        assertCaught(THREADTEST, shifting(4), "not aligned to 8");
        assertCaught(Trials.trace("1: memalign 0x100 256 8\n"), shifting(16), "not aligned to 256");
        assertCaught(THREADTEST, shifting(100 << 20), "outside the pages");
    }

    @Test
    void verifyingCatchesABlockThatIsTooSmall() {
        var spy = new Spy() {
            @Override
            long usable(long bytes) {
                return 31;
            }
        };
        assertCaught(THREADTEST, spy, "31 usable bytes for a request of 32");
    }

    @Test
    void verifyingCatchesWrongContents() {
        var previous = new AtomicLong();
        var scribbling = new Spy() {
            @Override
            long allocated(long address, long sizeBytes) {
                memory.putByte(previous.getAndSet(address) + 20, (byte) 0);
                return address;
            }
        };
        var dirty = new Spy() {
            @Override
            long zeroed(long address) {
                memory.putByte(address + 63, (byte) 1);
                return address;
            }
        };
        var forgetful = new Spy() {
            @Override
            long reallocated(long address) {
                memory.putByte(address + 99, (byte) 0);
                return address;
            }
        };
        assertCaught(THREADTEST, scribbling, "was overwritten while live (byte 20 of 32)");
        assertCaught(Trials.handOvers(), dirty, "was not zeroed (byte 63 of 64)");
        assertCaught(Trials.handOvers(), forgetful, "lost its contents when reallocated (byte 99 of 5000)");
    }

    @Test
    void everythingIsVerifiedEveryThousandCallsAndAtTheEnd() {
        var spy = new Spy();
        try (Trial trial =
                THREADTEST.set("blocks=500", "rounds=7").with(Axis.VERIFY, true).open(spy)) {
            trial.prepare();
            assertThat(trial.iterate()).isEqualTo(7000);
            assertThat(spy.verified).hasValue(7);
            trial.finish();
            assertThat(spy.verified).hasValueGreaterThan(7);
        }
    }

    private static Spy repeating() {
        var first = new AtomicLong();
        return new Spy() {
            @Override
            long allocated(long address, long sizeBytes) {
                return first.updateAndGet(known -> known == 0 ? address : known);
            }
        };
    }

    private static Spy shifting(long bytes) {
        return new Spy() {
            @Override
            long allocated(long address, long sizeBytes) {
                return address + bytes;
            }
        };
    }

    private static void assertCaught(Trials trials, Spy spy, String fault) {
        assertFails(trials.with(Axis.VERIFY, true), spy)
                .isInstanceOf(BrokenBlock.class)
                .hasMessageContaining(fault);
    }

    private static AbstractThrowableAssert<?, ? extends Throwable> assertFails(Trials trials, Spy spy) {
        try (Trial trial = trials.open(spy)) {
            return assertThatThrownBy(() -> Trials.round(trial));
        }
    }
}
