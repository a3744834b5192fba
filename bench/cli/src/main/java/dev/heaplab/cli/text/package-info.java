/** Tables, quantities and JSON for the terminal, and the parts of HTML pages. */
@NullMarked
package dev.heaplab.cli.text;

import org.jspecify.annotations.NullMarked;
