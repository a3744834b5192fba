package dev.heaplab.model;

/** How a reference leads to its object. */
public enum Access {
    /** The reference is the object's address, and a move rewrites every reference to it. */
    DIRECT,
    /** The reference is a handle's address, and a move rewrites only the handle. */
    HANDLE
}
