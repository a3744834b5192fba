package dev.heaplab.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class BitmapTest {
    static final int BITS = 320;
    private static final long START = 4096;

    @Property(tries = 200, seed = "1")
    void rangesAgreeWithABitSet(@ForAll @Size(max = 12) List<@IntRange(max = BITS) Integer> ends) {
        try (Memory table = Memory.reserve(Bitmap.tableBytes(8L * BITS, 3))) {
            Bitmap bitmap = new Bitmap(table, START, 3);
            BitSet model = new BitSet();
            for (int i = 1; i < ends.size(); i++) {
                int from = Math.min(ends.get(i - 1), ends.get(i));
                int to = Math.max(ends.get(i - 1), ends.get(i));
                int nextSet = model.nextSetBit(from) < 0 ? to : Math.min(to, model.nextSetBit(from));
                assertThat(bitmap.nextSet(at(from), at(to))).isEqualTo(at(nextSet));
                assertThat(bitmap.nextClear(at(from), at(to))).isEqualTo(at(Math.min(to, model.nextClearBit(from))));
                model.set(from, to, i % 3 != 0);
                if (i % 3 != 0) {
                    bitmap.setRange(at(from), at(to));
                } else {
                    bitmap.clearRange(at(from), at(to));
                }
            }
            for (int bit = 0; bit <= BITS; bit++) {
                assertThat(bitmap.setAtomically(at(bit))).isEqualTo(!model.get(bit));
            }
        }
    }

    @Example
    void ofTwoThreadsThatSetOneBitOnlyTheFirstIsToldThatItDid() {
        try (Memory table = Memory.reserve(Bitmap.tableBytes(8L * BITS, 3))) {
            Bitmap bitmap = new Bitmap(table, START, 3);
            table.probe((access, _, _) -> {
                if (access == MemoryProbe.Access.ATOMIC_UPDATE) {
                    table.probe(null);
                    assertThat(bitmap.setAtomically(at(70))).isTrue();
                }
            });
            assertThat(bitmap.setAtomically(at(70))).isFalse();
        }
    }

    private static long at(int bit) {
        return START + 8L * bit;
    }
}
