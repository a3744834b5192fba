package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.ir.Value;
import org.jspecify.annotations.Nullable;

/** What is known about references at one point of the code. It shares its tail with the points that dominate it. */
@SuppressWarnings("ReferenceEquality")
final class Facts {
    static final Facts NONE = new Facts(Value.NONE, null, false, null);

    private final Value subject;
    private final @Nullable GuestClass type;
    private final boolean isExact;
    private final Facts rest;
    private final int count;

    private Facts(Value subject, @Nullable GuestClass type, boolean isExact, @Nullable Facts rest) {
        this.subject = subject;
        this.type = type;
        this.isExact = isExact;
        this.rest = rest == null ? this : rest;
        this.count = rest == null ? 0 : rest.count + 1;
    }

    Facts withNonNull(Value value) {
        return isNonNull(value) ? this : new Facts(value, null, false, this);
    }

    /** The value is null or of this type. */
    Facts withType(Value value, GuestClass supertype) {
        return new Facts(value, supertype, false, this);
    }

    /** The value is an instance of this very class. */
    Facts withClass(Value value, GuestClass exact) {
        return new Facts(value, exact, true, this);
    }

    boolean isNonNull(Value value) {
        for (Facts fact = this; fact.count > 0; fact = fact.rest) {
            if (fact.subject == value && (fact.type == null || fact.isExact)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the value is sure to be null or of this type. */
    boolean fits(Value value, GuestClass supertype) {
        for (Facts fact = this; fact.count > 0; fact = fact.rest) {
            if (fact.subject == value && fact.type != null && fact.type.isSubtypeOf(supertype)) {
                return true;
            }
        }
        return value == Value.NULL;
    }

    @Nullable
    GuestClass classOf(Value value) {
        for (Facts fact = this; fact.count > 0; fact = fact.rest) {
            if (fact.subject == value && fact.isExact) {
                return fact.type;
            }
        }
        return null;
    }

    /** What holds on two paths. */
    Facts meet(Facts other) {
        Facts mine = this;
        Facts theirs = other;
        while (mine != theirs) {
            if (mine.count >= theirs.count) {
                mine = mine.rest;
            } else {
                theirs = theirs.rest;
            }
        }
        return mine;
    }
}
