/** A folder of results: {@code experiment.json} and {@code results.csv}. docs/experiments.md gives their format. */
@NullMarked
package dev.heaplab.cli.store;

import org.jspecify.annotations.NullMarked;
