/** Writes classes of the host: their names, their constants, and the calls that their code makes. */
@NullMarked
package dev.heaplab.guest.emit;

import org.jspecify.annotations.NullMarked;
