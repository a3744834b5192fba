/** The guest's types: finding class files, loading them, and resolving symbolic references. It runs no guest code. */
@NullMarked
package dev.heaplab.guest.classes;

import org.jspecify.annotations.NullMarked;
