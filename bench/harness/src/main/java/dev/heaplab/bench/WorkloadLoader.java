package dev.heaplab.bench;

import dev.heaplab.plugin.Plugin;
import java.nio.file.Path;
import java.util.Optional;

/** Makes a workload of a file that the user names in place of a built-in one. */
public interface WorkloadLoader extends Plugin {
    /** Empty if the file is not of this loader's kind. It is called in every fork too, so reading a large file belongs in {@link Workload#open}. */
    Optional<Workload> load(Path file);
}
