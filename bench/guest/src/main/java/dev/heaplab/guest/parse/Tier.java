package dev.heaplab.guest.parse;

/** How much a translation tries to gain. */
public enum Tier {
    /** For a method's first calls. It keeps a profile, and inlines only for escape analysis. */
    FIRST,
    /** It inlines and binds calls as the profile suggests. */
    HOT,
    /** For a method that would otherwise be too large. It neither inlines nor is watched. */
    PLAIN
}
