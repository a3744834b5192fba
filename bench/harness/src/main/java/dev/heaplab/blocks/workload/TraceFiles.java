package dev.heaplab.blocks.workload;

import dev.heaplab.bench.Workload;
import dev.heaplab.bench.WorkloadLoader;
import dev.heaplab.trace.Trace;
import dev.heaplab.trace.Traces;
import java.nio.file.Path;
import java.util.Optional;

/** Replays any file that is not Java source. Its format is told from its content when it is read. */
public final class TraceFiles implements WorkloadLoader {
    @Override
    public String description() {
        return "Replays a recorded trace of allocator calls.";
    }

    @Override
    public Optional<Workload> load(Path file) {
        if (file.toString().endsWith(".java") || file.toString().endsWith(".jar")) {
            return Optional.empty();
        }
        return Optional.of(new TraceWorkload() {
            @Override
            public String name() {
                return file.toString();
            }

            @Override
            Trace read() {
                return Traces.read(file);
            }
        });
    }
}
