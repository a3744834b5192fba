// Clones are shallow, and need Cloneable.
import static suite.Show.attempt;
import static suite.Show.moved;
import static suite.Show.show;

static class Sheep implements Cloneable {
    long id = 7;
    int[] wool = {1};

    public Sheep clone() throws CloneNotSupportedException {
        return (Sheep) super.clone();
    }
}

static class Goat {
    Object copy() throws CloneNotSupportedException {
        return clone();
    }
}

void main() throws Exception {
    Sheep first = new Sheep();
    int hash = first.hashCode();
    Sheep second;
    synchronized (first) {
        second = moved(first.clone());
        show(Thread.holdsLock(second));
    }
    show(second != first, second.id, second.wool == first.wool, first.hashCode() == hash);
    attempt(() -> new Goat().copy());
    String[][] rows = {{"a"}, null};
    show(
            rows.clone(),
            rows.clone()[0] == rows[0],
            rows.clone().getClass(),
            new byte[] {1, 2, 3}.clone(),
            new double[0].clone());
}
