/** Defines a class of the host for each guest method when it is first called, and a better one when it is hot. */
@NullMarked
package dev.heaplab.guest.translate;

import org.jspecify.annotations.NullMarked;
