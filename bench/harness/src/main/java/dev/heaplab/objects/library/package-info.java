/** Programs that use libraries from Maven Central, unmodified. They exist in plain Java alone. */
@NullMarked
package dev.heaplab.objects.library;

import org.jspecify.annotations.NullMarked;
