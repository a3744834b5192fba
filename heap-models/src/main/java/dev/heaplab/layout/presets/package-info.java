/** The built-in layouts. They use only the public layout API. */
@NullMarked
package dev.heaplab.layout.presets;

import org.jspecify.annotations.NullMarked;
