/** What {@code run} and {@code compare} make of measurements: {@code results.csv}, and the table with its means. */
@NullMarked
package dev.heaplab.cli.results;

import org.jspecify.annotations.NullMarked;
