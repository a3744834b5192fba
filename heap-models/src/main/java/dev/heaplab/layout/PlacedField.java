package dev.heaplab.layout;

/** A field and its offset in bytes from the start of the object. */
public record PlacedField(String name, Kind kind, int offset) {}
