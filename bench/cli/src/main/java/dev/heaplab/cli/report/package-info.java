/**
 * {@code report.html}: a comparison as data, with the scripts that draw it. It computes no statistics, and depends on no
 * plugin. The scripts are this package's resources.
 */
@NullMarked
package dev.heaplab.cli.report;

import org.jspecify.annotations.NullMarked;
