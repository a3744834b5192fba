/**
 * What every collector must do, as jqwik properties, and the plain-Java shadow model that they compare a heap with. It
 * uses only the exported API. The shadow heap, scripts, the matrix and the soak run without jqwik.
 */
@NullMarked
package dev.heaplab.contract;

import org.jspecify.annotations.NullMarked;
