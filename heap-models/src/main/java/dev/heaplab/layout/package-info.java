/** Where an object's header and fields lie. Pure arithmetic: nothing here touches a heap. */
@NullMarked
package dev.heaplab.layout;

import org.jspecify.annotations.NullMarked;
