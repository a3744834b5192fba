package dev.heaplab.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MatrixTest {
    private final Matrix matrix = Matrix.of(new Cheney());

    @Test
    void theCoverHasEveryPairOfTheWholeInFarFewerVariants() {
        List<Variant> cover = matrix.pairwise(1);
        assertThat(pairs(cover)).isEqualTo(pairs(matrix.whole()));
        assertThat(cover).hasSizeLessThan(matrix.whole().size() / 4);
    }

    @Test
    void anAxisAppearsExactlyWhereItApplies() {
        assertThat(matrix.whole())
                .map(Variant::toString)
                .doesNotHaveDuplicates()
                .allSatisfy(variant -> {
                    assertThat(variant)
                            .contains("path=", "layout=", "access=")
                            .doesNotContain("allocator=", "gc-threads=");
                    assertThat(variant.contains("hotspot8.field-style="))
                            .isEqualTo(variant.contains("layout=hotspot8 "));
                });
    }

    private static Set<String> pairs(List<Variant> variants) {
        return variants.stream()
                .flatMap(variant -> variant.choices().stream()
                        .flatMap(first -> variant.choices().stream().map(second -> first + " " + second)))
                .collect(Collectors.toSet());
    }
}
