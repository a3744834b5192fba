/** How plugins of every kind are found, named and given parameters. Depends on the JDK alone. */
@NullMarked
package dev.heaplab.plugin;

import org.jspecify.annotations.NullMarked;
