/** The state of a running guest: threads, statics, strings, exceptions and the bounds of its data areas. */
@NullMarked
package dev.heaplab.guest.runtime;

import org.jspecify.annotations.NullMarked;
