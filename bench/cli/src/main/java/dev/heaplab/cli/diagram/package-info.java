/**
 * The memory diagram: records the runtime data areas at each line of a Java program, and writes a page that steps through
 * them. The page's script and style are this package's resources.
 */
@NullMarked
package dev.heaplab.cli.diagram;

import org.jspecify.annotations.NullMarked;
