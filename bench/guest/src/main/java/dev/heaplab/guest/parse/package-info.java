/**
 * Turns a guest method into a graph, with its small callees inlined. Primitive instructions stay as they are, and what
 * touches an object becomes a call of a small helper.
 */
@NullMarked
package dev.heaplab.guest.parse;

import org.jspecify.annotations.NullMarked;
