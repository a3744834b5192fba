// The frames above a call that a concatenation or a record makes.
import static suite.Show.show;
import static suite.Show.trace;

record Box(Object content) {}

record Pair(int first, Object second) {}

static class Angry {
    public String toString() {
        throw new IllegalStateException("text");
    }

    public int hashCode() {
        throw new IllegalStateException("hash");
    }

    public boolean equals(Object other) {
        throw new IllegalStateException("equals");
    }
}

void main() {
    Angry angry = new Angry();
    for (Runnable fault : List.<Runnable>of(
            () -> show("a" + angry),
            () -> new Box(angry).hashCode(),
            () -> new Box(angry).equals(new Box(1)),
            () -> new Box(angry).toString(),
            () -> new Pair(1, angry).toString())) {
        try {
            fault.run();
        } catch (IllegalStateException e) {
            trace(e);
        }
    }
}
