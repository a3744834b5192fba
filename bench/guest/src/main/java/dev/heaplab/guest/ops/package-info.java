/**
 * What translated code calls in place of the instructions that touch objects. Each fast path is small, so that the JIT
 * inlines it. A trailing thread or machine is supplied by the translator.
 */
@NullMarked
package dev.heaplab.guest.ops;

import org.jspecify.annotations.NullMarked;
