/** Reads from class files, without loading them, the instance fields that HotSpot would give their objects. */
@NullMarked
package dev.heaplab.layout.classfile;

import org.jspecify.annotations.NullMarked;
