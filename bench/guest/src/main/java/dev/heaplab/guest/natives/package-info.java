/**
 * Host code for the guest's native methods, and for some that are worth the host's speed. {@code XNatives} serves the
 * class {@code X}, and is listed in {@code Index}. One that serves several classes is listed in {@code Index.Shared}.
 *
 * <p>A public method stands for the guest's of the same name and arguments, the receiver first and references as {@code
 * int}. It may then take the thread and the machine. It must keep its references across a safepoint itself.
 */
@NullMarked
package dev.heaplab.guest.natives;

import org.jspecify.annotations.NullMarked;
