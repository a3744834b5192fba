/**
 * What every collector must do, as jqwik properties, and the plain-Java shadow model that they compare a heap with. It
 * uses only the exported API. Only {@link dev.heaplab.contract.CollectorContract} and its hook need jqwik.
 */
@NullMarked
package dev.heaplab.contract;

import org.jspecify.annotations.NullMarked;
