package dev.heaplab.layout;

/** A field as a type declares it. */
public record FieldSpec(String name, Kind kind) {}
