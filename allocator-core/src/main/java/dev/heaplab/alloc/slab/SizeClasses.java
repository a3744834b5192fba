package dev.heaplab.alloc.slab;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.memory.Alignment;
import dev.heaplab.plugin.ConfigurationException;
import java.util.Arrays;

/** The block sizes that small requests are rounded up to, numbered from 0. Immutable. */
public final class SizeClasses {
    public static final int MAX_COUNT = 127;
    public static final int MIN_BYTES = 16;
    public static final int MAX_BYTES = 1 << 20;

    private static final int MIN_SLAB_BYTES = 8192;
    private static final int MAX_TAIL_FRACTION = 16;

    private final int[] blockBytes;
    private final int[] slabBytes;
    private final byte[] classOfGranules;

    /** @param blockBytes rising multiples of 8, from {@link #MIN_BYTES} to {@link #MAX_BYTES} */
    public SizeClasses(int... blockBytes) {
        requireValid(blockBytes);
        this.blockBytes = blockBytes.clone();
        this.slabBytes = Arrays.stream(blockBytes).map(SizeClasses::slabFor).toArray();
        this.classOfGranules = new byte[blockBytes[blockBytes.length - 1] / 8 + 1];
        for (int sizeClass = blockBytes.length - 1; sizeClass >= 0; sizeClass--) {
            Arrays.fill(classOfGranules, 0, blockBytes[sizeClass] / 8 + 1, (byte) sizeClass);
        }
    }

    public int count() {
        return blockBytes.length;
    }

    /** The largest class; larger blocks take whole pages. */
    public int maxBytes() {
        return blockBytes[blockBytes.length - 1];
    }

    /** The smallest class that holds a size from 0 to {@link #maxBytes}. */
    public int classOf(long sizeBytes) {
        return classOfGranules[(int) (sizeBytes + 7) >>> 3];
    }

    public int blockBytes(int sizeClass) {
        return blockBytes[sizeClass];
    }

    /** The usual size of a slab of this class: whole pages, of which little is left over. */
    public int slabBytes(int sizeClass) {
        return slabBytes[sizeClass];
    }

    private static int slabFor(int blockBytes) {
        long bytes = Alignment.up(Math.max(MIN_SLAB_BYTES, blockBytes), PAGE_BYTES);
        while (bytes % blockBytes > bytes / MAX_TAIL_FRACTION) {
            bytes += PAGE_BYTES;
        }
        return (int) bytes;
    }

    private static void requireValid(int[] sizes) {
        boolean valid = sizes.length > 0 && sizes.length <= MAX_COUNT;
        for (int i = 0; valid && i < sizes.length; i++) {
            valid = sizes[i] % 8 == 0 && sizes[i] >= (i == 0 ? MIN_BYTES : sizes[i - 1] + 1) && sizes[i] <= MAX_BYTES;
        }
        if (!valid) {
            throw new ConfigurationException("Size classes must be 1 to %d rising multiples of 8 from %d to %d, not %s."
                    .formatted(MAX_COUNT, MIN_BYTES, MAX_BYTES, Arrays.toString(sizes)));
        }
    }
}
