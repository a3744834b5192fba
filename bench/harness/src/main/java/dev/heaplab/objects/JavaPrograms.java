package dev.heaplab.objects;

import dev.heaplab.bench.Workload;
import dev.heaplab.bench.WorkloadLoader;
import dev.heaplab.load.JavaProgram;
import java.nio.file.Path;
import java.util.Optional;

/** Makes a workload of a jar with a {@code Main-Class}, or of a source file with a {@code main} method. */
public final class JavaPrograms implements WorkloadLoader {
    @Override
    public String description() {
        return "Runs a jar, or a source file with a main method.";
    }

    @Override
    public Optional<Workload> load(Path file) {
        return JavaProgram.isIn(file) ? Optional.of(new JavaWorkload(file)) : Optional.empty();
    }
}
