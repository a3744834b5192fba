package dev.heaplab.memory;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;
import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PageSourceTest implements AutoCloseable {
    private static final int PAGES = 1024;

    private final Memory memory = Memory.reserve(PAGES * PAGE_BYTES);
    private final PageSource pages = new PageSource(memory);

    @Override
    public void close() {
        memory.close();
    }

    @Property(tries = 20, seed = "1")
    void takeFindsTheLowestRunAndMissesNoAlignedOne(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BitSet model = new BitSet();
        List<int[]> runs = new ArrayList<>();
        pages.reset();
        for (int step = 0; step < 400; step++) {
            int length = 1 + random.nextInt(random.nextBoolean() ? 5 : 150);
            int alignment = random.nextInt(4) == 0 ? 1 << random.nextInt(7) : 1;
            List<Integer> places = IntStream.rangeClosed(1, PAGES - length)
                    .filter(page -> page % alignment == 0
                            && model.get(page, page + length).isEmpty())
                    .boxed()
                    .toList();
            int first = (int) (pages.take(length * PAGE_BYTES, alignment * PAGE_BYTES) / PAGE_BYTES);
            assertThat(first).isIn(places.isEmpty() ? List.of(0) : alignment == 1 ? places.subList(0, 1) : places);
            if (first != 0) {
                model.set(first, first + length);
                runs.add(new int[] {first, length});
            }
            if (first == 0 || random.nextInt(3) == 0) {
                int[] run = runs.remove(random.nextInt(runs.size()));
                pages.give(run[0] * PAGE_BYTES, run[1] * PAGE_BYTES);
                model.clear(run[0], run[0] + run[1]);
            }
            assertThat(pages.heldBytes()).isEqualTo(model.cardinality() * PAGE_BYTES);
            assertThat(pages.heldEnd()).isEqualTo(Math.max(1, model.length()) * PAGE_BYTES);
        }
    }

    @Example
    void sourcesShareABudgetThatCanChange() {
        Budget budget = new Budget(3 * PAGE_BYTES);
        PageSource low = new PageSource(memory, 0, MIB, budget);
        PageSource high = new PageSource(memory, MIB, 2 * MIB, budget);
        assertThat(low.take(PAGE_BYTES + 1)).isEqualTo(PAGE_BYTES);
        assertThat(high.take(2 * PAGE_BYTES)).isZero();
        budget.limit(4 * PAGE_BYTES);
        assertThat(high.take(2 * PAGE_BYTES)).isEqualTo(MIB);
        low.giveAll(low.start(), low.end());
        assertThat(new long[] {budget.heldBytes(), budget.peakBytes()}).containsExactly(8192, 16384);
    }

    @Example
    void impossibleRequestsGetNothing() {
        assertThat(pages.take(Long.MAX_VALUE) | pages.take(0) | pages.take(1, 1L << 62))
                .isZero();
        assertThat(pages.takeAt(0, 1) || pages.takeAt(pages.end(), 1)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> pages.give(PAGE_BYTES, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> pages.take(1, 0));
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> new PageSource(memory, 0, memory.size() + 1, pages.budget()));
    }

    @Example
    void aLeaseOwnsOnlyWhatItTook() {
        PageSource lease = pages.lease();
        long others = pages.take(1);
        long leased = lease.take(2 * PAGE_BYTES);
        assertThatIllegalArgumentException().isThrownBy(() -> lease.give(others, 1));
        pages.give(leased, 1);
        assertThat(pages.take(1)).isEqualTo(leased);
        assertThat(lease.heldBytes()).isEqualTo(PAGE_BYTES);
        lease.reset();
        assertThat(pages.holds(others, 2 * PAGE_BYTES)).isTrue();
        assertThat(pages.heldBytes()).isEqualTo(2 * PAGE_BYTES);
    }

    @Example
    void zeroedPagesAreZeroAndFreshOnesStayUntouched() {
        long used = pages.take(MIB);
        memory.fill(used, MIB, (byte) 1);
        memory.putByte(2 * MIB, (byte) 1);
        pages.give(used, MIB);
        assertThat(pages.takeZeroed(3 * MIB, 8)).isEqualTo(used);
        assertThat(memory.residentBytes()).isLessThanOrEqualTo(2 * MIB);
        assertThat(memory.view(used, (int) (3 * MIB))).isEqualTo(ByteBuffer.allocate((int) (3 * MIB)));
    }

    @Example
    void aLeaseKeepsPagesResidentUntilMostAreIdle() {
        PageSource lease = pages.lease();
        pages.retain(0);
        long run = lease.take(3 * MIB);
        lease.give(run + 2 * MIB, MIB);
        assertThat(pages.retainedBytes()).isEqualTo(MIB);
        lease.give(run, 2 * MIB);
        assertThat(pages.retainedBytes()).isZero();
    }

    @Example
    void sideTablesCountAsTheyAreTouchedAndComeBackZeroed() {
        Memory table = pages.sideTable(64 * MIB);
        assertThat(pages.budget().peakSideTableBytes()).isZero();
        table.fill(MIB, MIB, (byte) 1);
        pages.take(1);
        pages.reset();
        assertThat(pages.budget().sampleSideTables()).isZero();
        assertThat(pages.budget().peakFootprintBytes()).isEqualTo(MIB + PAGE_BYTES);
        assertThat(pages.sideTable(64 * MIB)).isSameAs(table);
        assertThat(table.getLong(MIB)).isZero();
    }

    @Example
    void trimmingKeepsTheLowestIdlePagesAndNeverOneThatWasTakenAgain() {
        long run = pages.take(10 * PAGE_BYTES);
        memory.fill(run, 10 * PAGE_BYTES, (byte) 1);
        pages.give(run, 10 * PAGE_BYTES);
        assertThat(pages.takeAt(run + 2 * PAGE_BYTES, PAGE_BYTES)).isTrue();
        assertThat(pages.takeAt(run + 8 * PAGE_BYTES, PAGE_BYTES)).isTrue();
        pages.trim(3 * PAGE_BYTES);
        assertThat(pages.retainedBytes()).isEqualTo(3 * PAGE_BYTES);
        assertThat(IntStream.range(0, 10).map(page -> memory.getByte(run + page * PAGE_BYTES)))
                .containsExactly(1, 1, 1, 1, 0, 0, 0, 0, 1, 0);
    }

    @Example
    void aShadowTableIsTrimmedWithItsPagesAndItsPeakIsRemembered() {
        Memory table = pages.shadowTable(4);
        long entriesPerMib = MIB / 16;
        assertThat(pages.takeAt(MIB, 2 * MIB)).isTrue();
        table.fill(entriesPerMib, entriesPerMib, (byte) 1);
        table.fill(2 * entriesPerMib, entriesPerMib, (byte) 0);
        pages.give(2 * MIB, MIB);
        pages.trim(0);
        assertThat(table.residentBytes()).isEqualTo(entriesPerMib);
        assertThat(table.getByte(2 * entriesPerMib - 1)).isOne();
        assertThat(pages.budget().peakSideTableBytes()).isEqualTo(2 * entriesPerMib);
    }

    @Example
    void aLeaseOfALeaseGivesBackThroughBoth() {
        PageSource outer = pages.lease();
        PageSource inner = outer.lease();
        inner.give(inner.take(2 * PAGE_BYTES), PAGE_BYTES);
        assertThat(List.of(inner, outer, pages)).map(PageSource::heldBytes).containsOnly(PAGE_BYTES);
    }
}
