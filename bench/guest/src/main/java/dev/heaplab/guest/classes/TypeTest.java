package dev.heaplab.guest.classes;

import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Answers {@code instanceof} for one type, given the {@linkplain Classes#ofType index} of an object's type.
 *
 * @param exactIndex the index of the type itself, or -1 if it has no instances of its own
 * @param isFinal whether no other type passes
 */
public record TypeTest(GuestClass target, int exactIndex, boolean isFinal, Verdicts verdicts) {
    static TypeTest of(Classes classes, GuestClass target) {
        boolean instantiable = target.isArray() || !Modifier.isAbstract(target.flags());
        int index = instantiable ? classes.indexOf(target.type()) : -1;
        return new TypeTest(target, index, hasNoSubtypes(target), new Verdicts(classes, target));
    }

    public Classes classes() {
        return verdicts.classes;
    }

    public boolean accepts(int typeIndex) {
        return typeIndex == exactIndex || (!isFinal && verdicts.accepts(typeIndex));
    }

    private static boolean hasNoSubtypes(GuestClass type) {
        return type.isArray() ? hasNoSubtypes(type.component()) : Modifier.isFinal(type.flags());
    }

    /** The answers so far. A race between threads only loses one, which is then worked out again. */
    public static final class Verdicts {
        private static final byte YES = 1;
        private static final byte NO = -1;

        private final Classes classes;
        private final GuestClass target;
        private byte[] byType = {};

        private Verdicts(Classes classes, GuestClass target) {
            this.classes = classes;
            this.target = target;
        }

        private boolean accepts(int typeIndex) {
            byte[] known = byType;
            int verdict = typeIndex < known.length ? known[typeIndex] : 0;
            return verdict == 0 ? decide(typeIndex) : verdict == YES;
        }

        private boolean decide(int typeIndex) {
            boolean accepted = classes.ofType(typeIndex).isSubtypeOf(target);
            byte[] seen = byType;
            byte[] known = typeIndex < seen.length ? seen : Arrays.copyOf(seen, 2 * typeIndex + 1);
            known[typeIndex] = accepted ? YES : NO;
            byType = known;
            return accepted;
        }
    }
}
