/**
 * A heap as the usual tools read it: HotSpot's GC log, HPROF dumps and a histogram by type. It uses only the public API
 * of {@code heap}.
 */
@NullMarked
package dev.heaplab.tools;

import org.jspecify.annotations.NullMarked;
