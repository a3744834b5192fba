/** Brings users' source files, folders and jars into the catalogue of plugins. Depends on {@code plugin} alone. */
@NullMarked
package dev.heaplab.load;

import org.jspecify.annotations.NullMarked;
