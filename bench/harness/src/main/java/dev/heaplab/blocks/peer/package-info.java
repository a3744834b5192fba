/**
 * The allocators that heaplab is compared with, each on its best settings, and the yardsticks that show what the harness
 * and a downcall cost. Depends on {@code dev.heaplab.blocks} and Netty.
 */
@NullMarked
package dev.heaplab.blocks.peer;

import org.jspecify.annotations.NullMarked;
