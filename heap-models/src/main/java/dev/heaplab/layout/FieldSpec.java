package dev.heaplab.layout;

/**
 * A field as a type declares it.
 *
 * @param contendedGroup {@link #UNCONTENDED}, {@link #OWN_GROUP}, or a positive number that it shares with the fields
 *     beside which it may lie; groups are padded against false sharing, as by HotSpot's {@code @Contended}
 */
public record FieldSpec(String name, Kind kind, int contendedGroup) {
    public static final int UNCONTENDED = -1;
    public static final int OWN_GROUP = 0;

    public FieldSpec {
        if (contendedGroup < UNCONTENDED) {
            throw new IllegalArgumentException("a contended group is -1, 0 or positive, not " + contendedGroup);
        }
    }

    public FieldSpec(String name, Kind kind) {
        this(name, kind, UNCONTENDED);
    }
}
