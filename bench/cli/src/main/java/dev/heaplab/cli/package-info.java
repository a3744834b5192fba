/** The {@code heaplab} command: one class for each subcommand, and the options that they share. */
@NullMarked
package dev.heaplab.cli;

import org.jspecify.annotations.NullMarked;
