package dev.heaplab.guest.jdk;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Takes the whole stack at once. It never shows hidden frames. */
@Replaces("java.lang.StackWalker")
@SuppressWarnings({"NullAway", "unused"})
final class StackWalkerPatch {
    native boolean hasOption(StackWalker.Option option);

    Object walk(Function<? super Stream<StackWalker.StackFrame>, ?> function) {
        return function.apply(Arrays.stream(frames()));
    }

    void forEach(Consumer<? super StackWalker.StackFrame> action) {
        Arrays.asList(frames()).forEach(action);
    }

    Class<?> getCallerClass() {
        if (!hasOption(StackWalker.Option.RETAIN_CLASS_REFERENCE)) {
            throw new UnsupportedOperationException("This stack walker does not have RETAIN_CLASS_REFERENCE access");
        }
        Frame[] frames = Vm.frames(false, true, false);
        if (frames.length < 2) {
            throw new IllegalCallerException("no caller");
        }
        return frames[1].getDeclaringClass();
    }

    private StackWalker.StackFrame[] frames() {
        return Vm.frames(
                hasOption(StackWalker.Option.SHOW_REFLECT_FRAMES) || hasOption(StackWalker.Option.SHOW_HIDDEN_FRAMES),
                hasOption(StackWalker.Option.RETAIN_CLASS_REFERENCE),
                !hasOption(StackWalker.Option.DROP_METHOD_INFO));
    }
}
