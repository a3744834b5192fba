package dev.heaplab.layout.classfile;

import dev.heaplab.layout.FieldSpec;

/**
 * A field of a class's objects.
 *
 * @param owner the class that it belongs to
 * @param type as in Java source, with its package
 * @param injected whether the VM adds it, so that no class file has it
 */
public record InstanceField(String owner, String type, FieldSpec spec, boolean injected) {}
