package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The guest's frames, innermost first. They are read from the host's stack, where a line number of translated code
 * stands for a {@link Site}; so keeping a program counter costs nothing.
 */
public record Backtrace(List<Location> locations) {
    /** As HotSpot's {@code MaxJavaStackTraceDepth}. */
    private static final int MAX_DEPTH = 1024;

    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /** A method, and the index of the instruction that it is at. */
    public record Location(GuestMethod method, int bci) {
        public boolean isHidden() {
            return method.origin() == GuestMethod.Origin.HIDDEN;
        }

        public StackTraceElement element() {
            GuestClass owner = method.owner();
            int line = method.isNative() ? -2 : method.line(bci);
            return new StackTraceElement(
                    null, owner.module(), null, owner.toString(), method.name(), owner.sourceFile(), line);
        }
    }

    public static Backtrace capture() {
        return capture(2 * MAX_DEPTH);
    }

    /** At least this many of the innermost frames, if there are as many. */
    public static Backtrace capture(int depth) {
        List<Location> locations = new ArrayList<>();
        WALKER.walk(frames -> frames.anyMatch(frame -> {
            if (frame.getDeclaringClass().getClassLoader() instanceof Linker linker) {
                expand(linker.siteOf(frame.getClassName(), frame.getLineNumber()), locations);
            }
            return locations.size() >= depth;
        }));
        return new Backtrace(locations);
    }

    /** The frames that another thread of the host is running. */
    static Backtrace of(Thread host, Linker linker) {
        List<Location> locations = new ArrayList<>();
        for (StackTraceElement frame : host.getStackTrace()) {
            expand(linker.siteOf(frame.getClassName(), frame.getLineNumber()), locations);
        }
        return new Backtrace(locations);
    }

    private static void expand(@Nullable Site innermost, List<Location> locations) {
        for (Site site = innermost; site != null; site = site.caller()) {
            locations.add(new Location(site.method(), site.bci()));
        }
    }

    /** The frames that a stack trace shows. */
    public Backtrace visible() {
        List<Location> shown = new ArrayList<>(locations);
        shown.removeIf(Location::isHidden);
        return new Backtrace(shown.subList(0, Math.min(shown.size(), MAX_DEPTH)));
    }

    public Backtrace skip(int frames) {
        return new Backtrace(locations.subList(Math.min(frames, locations.size()), locations.size()));
    }

    @Override
    public String toString() {
        return locations.stream()
                .map(location -> "\tat " + location.element() + "\n")
                .collect(Collectors.joining());
    }
}
