/** JMH benchmarks of heaplab's own mechanisms, which are no workloads. Depends on {@code allocator-core} alone. */
@NullMarked
package dev.heaplab.micro;

import org.jspecify.annotations.NullMarked;
