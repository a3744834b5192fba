/** Runs a plugin's contracts in a child JVM, as JUnit would, and reports the verdicts. */
@NullMarked
package dev.heaplab.cli.check;

import org.jspecify.annotations.NullMarked;
