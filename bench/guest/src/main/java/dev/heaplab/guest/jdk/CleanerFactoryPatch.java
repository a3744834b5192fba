package dev.heaplab.guest.jdk;

import java.lang.ref.Cleaner;

/** Gives the library a {@link CommonCleaner}, which catches up before each registration. */
@Replaces("jdk.internal.ref.CleanerFactory")
@SuppressWarnings({"NullAway", "unused"})
final class CleanerFactoryPatch {
    static Cleaner commonCleaner;

    static {
        commonCleaner = Cleaner.create(new CommonCleaner());
    }

    static Cleaner cleaner() {
        ReferencePatch.waitForReferenceProcessing();
        return commonCleaner;
    }
}
