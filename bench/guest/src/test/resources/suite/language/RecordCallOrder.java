// The order in which a record's methods visit its components.
import static suite.Show.show;

record Loud(int id) {
    public boolean equals(Object o) {
        show("equals", id);
        return id != 2;
    }

    public int hashCode() {
        show("hash", id);
        return id;
    }

    public String toString() {
        show("text", id);
        return "L";
    }
}

record Triple(Loud a, Loud b, Loud c) {}

Triple triple() {
    return new Triple(new Loud(1), new Loud(2), new Loud(3));
}

void main() {
    show(triple().equals(triple()), triple().hashCode(), triple().toString());
}
