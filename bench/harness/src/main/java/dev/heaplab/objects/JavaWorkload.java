package dev.heaplab.objects;

import dev.heaplab.bench.Configuration;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.load.CompiledPrograms;
import dev.heaplab.load.JavaProgram;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.nio.file.Path;
import java.util.List;

/** A Java program as a workload. An iteration is one call of {@code main}, and the checksum is that of what it prints. */
final class JavaWorkload extends ObjectWorkload<JavaWorkload.Call> {
    private static final Parameter<String> ARGUMENTS =
            new Parameter<>("java.args", "", "the program's arguments, separated by spaces", (text, _) -> text);

    private final JavaProgram program;

    /** What to run, and with which arguments. */
    record Call(JavaProgram program, List<String> arguments) {}

    JavaWorkload(Path file) {
        super(
                file.toString(),
                "a Java program",
                (call, _) -> new MainCalls.OnHotSpot(call.program(), call.arguments()));
        this.program = file.toString().endsWith(".jar") ? JavaProgram.ofJar(file) : CompiledPrograms.of(file);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(ARGUMENTS);
    }

    @Override
    protected Call size(Settings settings, int threads) {
        if (threads != 1) {
            throw new ConfigurationException("--threads does not apply to a Java program.");
        }
        String arguments = settings.get(ARGUMENTS).strip();
        return new Call(program, arguments.isEmpty() ? List.of() : List.of(arguments.split("\\s+", -1)));
    }

    @Override
    protected long ampleHeapBytes(Call size) {
        return new HeapConfig().maxBytes();
    }

    @Override
    Program guestProgram(Call call, int threads, Share share, Heap heap, Configuration planned, Mutator caller) {
        return new MainCalls.OnHeap(call.program(), call.arguments(), heap, planned, caller);
    }
}
