/** Checked off-heap memory, and the pages and side tables made of it. Depends on the JDK alone. */
@NullMarked
package dev.heaplab.memory;

import org.jspecify.annotations.NullMarked;
