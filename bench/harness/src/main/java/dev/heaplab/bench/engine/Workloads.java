package dev.heaplab.bench.engine;

import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Workload;
import dev.heaplab.bench.WorkloadLoader;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import dev.heaplab.plugin.Plugins;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Finds the workloads that a user's word stands for. */
public final class Workloads {
    private Workloads() {}

    /** The installed workloads of this name, allocator side first. */
    public static List<Workload> installed(String name) {
        return Plugins.installed().all(Workload.class).stream()
                .filter(workload -> workload.name().equalsIgnoreCase(name))
                .sorted(Comparator.comparing(Workload::side))
                .toList();
    }

    /** As {@link #installed}, or else the workload in the file of this name. Never empty. */
    static List<Workload> named(String name) {
        List<Workload> installed = installed(name);
        return installed.isEmpty() ? List.of(inFile(name)) : installed;
    }

    static Workload of(Configuration configuration) {
        return named(configuration.workload()).stream()
                .filter(workload -> workload.side() == configuration.side())
                .findFirst()
                .orElseThrow();
    }

    private static Workload inFile(String name) {
        Path file = Path.of(name);
        if (!Files.exists(file) && (name.contains("/") || name.contains("."))) {
            throw new ConfigurationException(name + ": no such file.");
        }
        if (!Files.exists(file) || name.isEmpty()) {
            List<Workload> known = Plugins.installed().all(Workload.class);
            throw Names.unknown(
                    "workload", name, known.stream().map(Workload::name).toList());
        }
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new ConfigurationException(name + " is not a regular file that can be read.");
        }
        return Plugins.installed().all(WorkloadLoader.class).stream()
                .flatMap(loader -> loader.load(file).stream())
                .findFirst()
                .orElseThrow(() -> new ConfigurationException(name + " is not a kind of file that heaplab can run."));
    }
}
