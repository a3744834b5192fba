/**
 * Objects as bytes: how a collector finds an object's size and reference slots, and how references resolve, under any
 * layout and access mode. Depends on {@code layout}.
 */
@NullMarked
package dev.heaplab.model;

import org.jspecify.annotations.NullMarked;
