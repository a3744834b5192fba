package dev.heaplab.guest.parse;

/** How much a translation tries to gain. */
public enum Tier {
    /** For a method's first calls. It keeps a profile, and inlines only for escape analysis. */
    FIRST,
    /** It inlines and binds calls as the profile suggests. */
    HOT,
    /** For the rest of a call that is in a long loop: as {@link #HOT} where there is a profile, and else as {@link #FIRST}. */
    LOOP,
    /** For a method that would otherwise be too large. It neither inlines nor keeps a profile, and is not watched. */
    PLAIN;

    boolean usesProfile() {
        return this == HOT || this == LOOP;
    }

    boolean keepsProfile() {
        return this == FIRST || this == LOOP;
    }
}
