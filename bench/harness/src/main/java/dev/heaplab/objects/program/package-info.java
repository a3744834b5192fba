/**
 * The collector workloads as programs. Each is an abstract class that decides what happens, with its form in plain Java
 * objects nested in it; its form on a heaplab heap is in {@code dev.heaplab.objects.workload}. Depends on {@code
 * java.base} alone.
 */
@NullMarked
package dev.heaplab.objects.program;

import org.jspecify.annotations.NullMarked;
