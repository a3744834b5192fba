/** Tables, quantities and JSON for the terminal. */
@NullMarked
package dev.heaplab.cli.text;

import org.jspecify.annotations.NullMarked;
