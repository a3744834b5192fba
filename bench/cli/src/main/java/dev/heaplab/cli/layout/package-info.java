/** What the layout command shows: an object's bytes, region by region. */
@NullMarked
package dev.heaplab.cli.layout;

import org.jspecify.annotations.NullMarked;
