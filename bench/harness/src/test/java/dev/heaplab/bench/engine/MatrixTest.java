package dev.heaplab.bench.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.bench.Axis;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MatrixTest {
    @Test
    void aListIsAnAxisOnlyWhereItApplies() {
        List<Cell> cells = Matrix.all(new Request(
                List.of("gcbench"),
                Map.of(Axis.COLLECTOR, List.of("SERIAL", "semispace")),
                Map.of("nursery.size", List.of("1m", "2m")),
                Map.of()));

        assertThat(cells)
                .map(cell -> cell.subject() + cell.configuration().parameters().values())
                .containsExactly("serial[1m]", "serial[2m]", "semispace[]");
    }

    @Test
    void aPeerAndALibraryHaveOneFormEach() {
        List<Cell> cells = Matrix.all(new Request(
                List.of("gcbench", "commonmark"),
                Map.of(Axis.COLLECTOR, List.of("serial", "hotspot-g1"), Axis.FORM, List.of("API", "java")),
                Map.of(),
                Map.of()));

        assertThat(cells)
                .map(cell -> cell.configuration().find(Axis.FORM).orElse(cell.subject()))
                .containsExactly("api", "java", "hotspot-g1", "java", "hotspot-g1");
    }

    @Test
    void withNothingToCompareTheDefaultMeetsThePeers() {
        assertThat(Matrix.all(new Request(List.of("gcbench"), Map.of(), Map.of(), Map.of())))
                .map(Cell::subject)
                .containsExactly("parnew", "hotspot-g1", "hotspot-parallel", "hotspot-serial");
    }

    @Test
    void anAllocatorsThreadsAreSweptUpToTheCores() {
        List<Cell> cells = Matrix.all(
                new Request(List.of("threadtest"), Map.of(Axis.ALLOCATOR, List.of("tlsf")), Map.of(), Map.of()));

        assertThat(cells)
                .map(cell -> cell.configuration().threads())
                .startsWith(1)
                .endsWith(Runtime.getRuntime().availableProcessors())
                .doesNotHaveDuplicates();
    }
}
