/**
 * Translates each guest method, when it is first called, into a class of the host. Primitive instructions stay as they
 * are; a reference becomes an {@code int}; and what touches an object becomes a call of a small helper.
 */
@NullMarked
package dev.heaplab.guest.translate;

import org.jspecify.annotations.NullMarked;
