/** What an experiment plans, the rows that it gives, and their statistics. Reading rows needs no plugin. */
@NullMarked
package dev.heaplab.cli.results;

import org.jspecify.annotations.NullMarked;
