/** Writes out dynamic call sites as ordinary guest bytecode, so that the guest needs no method handles. */
@NullMarked
package dev.heaplab.guest.expand;

import org.jspecify.annotations.NullMarked;
