package dev.heaplab.cli.diagram;

import dev.heaplab.cli.diagram.Diagram.Frame;
import dev.heaplab.cli.diagram.Diagram.Row;
import dev.heaplab.guest.Moment;
import dev.heaplab.guest.Moment.Local;
import dev.heaplab.guest.Moment.Value;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The frames of one step. A run of the JDK's frames is folded into its outermost one, and so is the middle of a deep stack. */
final class StackPicture {
    private static final int INNERMOST_FRAMES = 6;
    private static final int OUTERMOST_FRAMES = 2;

    private StackPicture() {}

    static List<Frame> of(List<Moment.Frame> frames, HeapPicture heap) {
        List<Integer> drawn = IntStream.range(0, frames.size())
                .filter(index -> isOwn(frames.get(index))
                        || frames.get(index).pc() < 0
                        || index + 1 == frames.size()
                        || isOwn(frames.get(index + 1)))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        if (drawn.size() > INNERMOST_FRAMES + OUTERMOST_FRAMES) {
            drawn.subList(INNERMOST_FRAMES, drawn.size() - OUTERMOST_FRAMES).clear();
        }
        List<Frame> pictures = new ArrayList<>();
        int above = -1;
        for (int index : drawn) {
            Moment.Frame frame = frames.get(index);
            Row returns = Row.of(
                    "", "return address", index + 1 < frames.size() ? after(frames.get(index + 1)) : "the launcher");
            Row link = Row.of("", "dynamic link", owner(frame));
            pictures.add(new Frame(
                    name(frame),
                    isOwn(frame) ? file(frame.method()) : "",
                    frame.method().getLineNumber(),
                    frame.pc(),
                    isOwn(frame) ? locals(frame, heap) : List.of(),
                    operands(frame, heap),
                    frame.pc() < 0 ? List.of(returns) : List.of(link, returns),
                    index - above - 1));
            above = index;
        }
        return pictures;
    }

    static boolean isOwn(Moment.Frame frame) {
        return frame.method().getModuleName() == null;
    }

    private static List<Row> locals(Moment.Frame frame, HeapPicture heap) {
        List<Row> rows = new ArrayList<>();
        for (int slot = 0; slot < frame.maxLocals(); slot++) {
            rows.add(Row.of(String.valueOf(slot), "", ""));
        }
        for (Local local : frame.locals()) {
            int slot = local.slot();
            rows.set(slot, heap.row(String.valueOf(slot), Objects.requireNonNullElse(local.name(), ""), local.value()));
            if (isWide(local.value())) {
                rows.set(slot + 1, secondHalf(slot + 1));
            }
        }
        return rows;
    }

    private static List<Row> operands(Moment.Frame frame, HeapPicture heap) {
        List<Row> rows = new ArrayList<>();
        for (Value operand : frame.operands()) {
            rows.add(heap.row(String.valueOf(rows.size()), "", operand));
            if (isWide(operand)) {
                rows.add(secondHalf(rows.size()));
            }
        }
        return rows;
    }

    private static boolean isWide(Value value) {
        return value.descriptor().equals("J") || value.descriptor().equals("D");
    }

    private static Row secondHalf(int slot) {
        return Row.of(String.valueOf(slot), "", "(second slot)");
    }

    private static String after(Moment.Frame caller) {
        return caller.method().getMethodName() + (caller.pc() < 0 ? "" : ", after pc " + caller.pc());
    }

    private static String name(Moment.Frame frame) {
        return MethodTypeDesc.ofDescriptor(frame.descriptor()).parameterList().stream()
                .map(ClassDesc::displayName)
                .collect(Collectors.joining(
                        ", ", owner(frame) + "." + frame.method().getMethodName() + "(", ")"));
    }

    private static String owner(Moment.Frame frame) {
        String name = frame.method().getClassName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private static String file(StackTraceElement method) {
        String name = method.getClassName();
        int packageEnd = name.lastIndexOf('.') + 1;
        return name.substring(0, packageEnd).replace('.', '/')
                + Objects.requireNonNullElse(method.getFileName(), name.substring(packageEnd) + ".java");
    }
}
