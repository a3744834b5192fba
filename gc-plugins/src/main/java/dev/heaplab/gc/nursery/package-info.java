/** The built-in nursery policies. They use only the public policy API. */
@NullMarked
package dev.heaplab.gc.nursery;

import org.jspecify.annotations.NullMarked;
