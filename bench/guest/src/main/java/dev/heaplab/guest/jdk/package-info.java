/**
 * Code that runs in the guest, in place of parts of the JDK. It is translated like any other, and may use nothing of the
 * host's but {@link dev.heaplab.guest.jdk.Vm}.
 *
 * <p>{@code XPatch} is merged into the class {@code X} that it {@linkplain dev.heaplab.guest.jdk.Replaces replaces}, and
 * its name means that class wherever it is used. A method with a body, or a static block, takes the place of the
 * original. A {@code native} method, a field or a constructor only names the original, unless it is {@linkplain
 * dev.heaplab.guest.jdk.Added added}. A {@code native} method {@code xOriginal} names the {@code x} that the patch replaces.
 * Each patch that changes its class is listed in {@code Index}.
 */
@NullMarked
package dev.heaplab.guest.jdk;

import org.jspecify.annotations.NullMarked;
