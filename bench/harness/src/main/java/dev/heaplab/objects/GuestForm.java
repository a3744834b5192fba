package dev.heaplab.objects;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.heaplab.bench.Configuration;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.load.UserPlugins;
import dev.heaplab.objects.GuestTrial.Step;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.ConfigurationException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A workload's plain form as a guest program. It stands for all the workload's threads, which the guest starts. */
final class GuestForm extends Program {
    private static final String OPENER = GuestForm.class.getPackageName() + ".Opener";

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Share share;
    private final GuestCalls guest;

    /** Sets the programs up, too. */
    GuestForm(Job job, Share share, Heap heap, Configuration planned, Mutator caller) {
        this.share = share;
        try {
            Path folder = Files.createTempDirectory("heaplab-guest");
            try {
                FileUtils.writeByteArrayToFile(
                        folder.resolve(OPENER.replace('.', '/') + ".class").toFile(), job.opener(share.seed()));
                List<Path> classPath = new ArrayList<>(UserPlugins.classPathOf(job.workload()));
                classPath.add(folder);
                guest = new GuestCalls(classPath, new PrintStream(printed), heap, planned, caller);
                guest.callMain(OPENER, List.of());
            } finally {
                FileUtils.deleteQuietly(folder.toFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void prepare() {
        take(Step.PREPARE);
    }

    @Override
    public long run() {
        take(Step.ITERATE);
        return 0;
    }

    @Override
    public long check() {
        return Long.parseLong(take(Step.FINISH).strip());
    }

    void startMeasuring() {
        take(Step.START_MEASURING);
    }

    /** Passes on those that the guest has recorded. */
    void handOverLatencies() {
        long[] numbers = take(Step.LATENCIES).lines().mapToLong(Long::parseLong).toArray();
        for (int latency = 0; latency < numbers.length; latency += 2) {
            for (long left = numbers[latency + 1]; left > 0; left--) {
                share.latencies().accept(numbers[latency]);
            }
        }
    }

    /** Returns what the guest printed. */
    private String take(Step step) {
        printed.reset();
        guest.callMain(GuestTrial.class.getName(), List.of(step.name()));
        return printed.toString(StandardCharsets.US_ASCII);
    }

    /** What the guest is to run. */
    record Job(ObjectWorkload<?> workload, Record size, int threads) {
        /** Objects cannot pass into the guest, so this class makes them anew there, and opens the trial. */
        byte[] opener(long seed) {
            ClassDesc type = describe(workload.getClass());
            MethodTypeDesc open =
                    MethodTypeDesc.of(CD_void, describe(ObjectWorkload.class), describe(Record.class), CD_int, CD_long);
            return ClassFile.of()
                    .build(
                            ClassDesc.of(OPENER),
                            opener -> opener.withMethodBody(
                                    "main",
                                    MethodTypeDesc.of(CD_void, CD_String.arrayType()),
                                    ClassFile.ACC_STATIC,
                                    code -> {
                                        code.new_(type).dup().invokespecial(type, INIT_NAME, MTD_void);
                                        push(size, code);
                                        code.loadConstant(threads)
                                                .loadConstant(seed)
                                                .invokestatic(describe(GuestTrial.class), "open", open)
                                                .return_();
                                    }));
        }

        private void push(@Nullable Object value, CodeBuilder code) {
            switch (value) {
                case null -> code.aconst_null();
                case Boolean flag -> code.loadConstant(flag ? 1 : 0);
                case Character letter -> code.loadConstant(letter.charValue());
                case Byte small -> code.loadConstant(small.intValue());
                case Short small -> code.loadConstant(small.intValue());
                case ConstantDesc constant -> code.loadConstant(constant);
                case Enum<?> constant -> {
                    ClassDesc type = describe(constant.getDeclaringClass());
                    code.getstatic(type, constant.name(), type);
                }
                case Record parts -> pushRecord(parts, code);
                default ->
                    throw new ConfigurationException(
                            "For --form java, the size of %s may hold only primitives, strings, enums and records."
                                    .formatted(workload.name()));
            }
        }

        private void pushRecord(Record parts, CodeBuilder code) {
            ClassDesc type = describe(parts.getClass());
            List<ClassDesc> parameters = new ArrayList<>();
            code.new_(type).dup();
            for (RecordComponent part : parts.getClass().getRecordComponents()) {
                Method accessor = part.getAccessor();
                accessor.setAccessible(true);
                parameters.add(describe(part.getType()));
                try {
                    push(accessor.invoke(parts), code);
                } catch (ReflectiveOperationException e) {
                    throw new LinkageError("cannot read " + part, e);
                }
            }
            code.invokespecial(type, INIT_NAME, MethodTypeDesc.of(CD_void, parameters));
        }

        private static ClassDesc describe(Class<?> type) {
            return type.describeConstable().orElseThrow();
        }
    }
}
