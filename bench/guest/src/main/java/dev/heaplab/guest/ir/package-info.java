/**
 * A method as a graph of ops on variables, and the passes that take it to the host's bytecode: escape analysis, the
 * placement of roots, and the choice of slots. It knows nothing of the guest's instructions.
 */
@NullMarked
package dev.heaplab.guest.ir;

import org.jspecify.annotations.NullMarked;
