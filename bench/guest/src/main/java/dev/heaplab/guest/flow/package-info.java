/** A method's control flow, operand stacks and live variables, worked out from its bytecode alone. */
@NullMarked
package dev.heaplab.guest.flow;

import org.jspecify.annotations.NullMarked;
