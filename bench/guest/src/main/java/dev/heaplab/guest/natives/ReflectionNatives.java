package dev.heaplab.guest.natives;

import dev.heaplab.guest.expand.Accessors;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Backtrace;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.heap.Heap;
import java.util.List;

/** Who is calling, and what it may reach. */
@Replaces("jdk.internal.reflect.Reflection")
public final class ReflectionNatives {
    private ReflectionNatives() {}

    public static int getCallerClass(GuestThread thread) {
        // The first two frames are this method and the one that asks.
        for (int index = 2; ; index++) {
            List<Backtrace.Location> stack = Backtrace.capture(index + 1).locations();
            if (stack.size() <= index || !isReflective(stack.get(index))) {
                return stack.size() <= index
                        ? Heap.NULL
                        : Mirrors.of(stack.get(index).method().owner(), thread);
            }
        }
    }

    /** Such a method needs no adapter, since it looks past the frames of reflection. */
    public static boolean isCallerSensitive(int method) {
        return false;
    }

    public static int getClassAccessFlags(int type, Machine machine) {
        return Mirrors.typeOf(type, machine).flags();
    }

    public static boolean areNestMates(int first, int second, Machine machine) {
        return Mirrors.typeOf(first, machine)
                .nestHost()
                .equals(Mirrors.typeOf(second, machine).nestHost());
    }

    /** Whether a frame only passes on a reflective call. */
    static boolean isReflective(Backtrace.Location location) {
        String owner = location.method().owner().name();
        return owner.startsWith("jdk/internal/reflect/Direct")
                || owner.contains(Accessors.MARK)
                || owner.equals("java/lang/reflect/Method")
                || owner.equals("java/lang/reflect/Constructor");
    }
}
