package dev.heaplab.header;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.header.Stage.Setup;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.LockState;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HashAndAgeTest {
    @ParameterizedTest
    @MethodSource("dev.heaplab.header.Stage#setups")
    void hashesSurviveCollectionsAndAreTheSameInEveryHeap(Setup setup) {
        try (Stage s = new Stage(setup);
                Stage other = new Stage("nogc", "compact")) {
            List<GlobalRoot> cells = cells(s);
            List<Integer> before = hashes(s, cells);
            s.collect();

            assertThat(hashes(s, cells)).isEqualTo(before).isEqualTo(hashes(other, cells(other)));
            assertThat(before).doesNotHaveDuplicates().allMatch(hash -> hash > 0);
            assertThat(before.stream().reduce(0, (a, b) -> a | b)).isEqualTo(Integer.MAX_VALUE);
            assertThat(cells).allMatch(root -> s.heap.typeOf(root.get()).equals(s.cell));
        }
    }

    @Test
    void aYoungCollectionChangesOnlyTheAge() {
        try (Stage s = new Stage("serial", "compact")) {
            GlobalRoot root = s.newCell();
            int hash = s.heap.identityHash(s.main, s.locks.lock(s.main, root.get()));
            for (int age = 0; age < 3; age++) {
                assertThat(s.heap.age(root.get())).isEqualTo(age);
                long address = s.heap.addressOf(root.get());
                s.heap.collectYoung(s.main);
                assertThat(s.heap.addressOf(root.get())).isNotEqualTo(address);
            }
            assertThat(s.heap.identityHash(s.main, root.get())).isEqualTo(hash);
            assertThat(s.locks.state(root.get())).isEqualTo(LockState.THIN);
        }
    }

    private static List<GlobalRoot> cells(Stage s) {
        return IntStream.range(0, 200).mapToObj(_ -> s.newCell()).toList();
    }

    private static List<Integer> hashes(Stage s, List<GlobalRoot> cells) {
        return cells.stream()
                .map(root -> s.heap.identityHash(s.main, root.get()))
                .toList();
    }
}
