// Each instruction that can meet null says what was null.
import static suite.Show.attempt;
import static suite.Show.perform;
import static suite.Show.show;

static class Node {
    Node next;
    int value;
    long[] cells;
    static Node root;

    Node self(int a, String b) {
        return next;
    }
}

void main() {
    Node none = null;
    Node one = new Node();
    Node[][] grid = new Node[2][2];
    int at = 1;
    RuntimeException absent = null;
    Integer boxed = null;
    Runnable task = null;
    attempt(() -> none.value);
    attempt(() -> one.next.value = 1);
    attempt(() -> one.cells[0]);
    attempt(() -> one.cells[0] = 1);
    attempt(() -> one.cells.length);
    attempt(() -> Node.root.next);
    attempt(() -> grid[at][0].self(1, ""));
    attempt(() -> one.self(1, "").next);
    attempt(() -> boxed + 1);
    attempt(() -> (at > 0 ? none : one).value);
    perform(() -> {
        throw absent;
    });
    perform(() -> {
        synchronized (none) {
            show("inside");
        }
    });
    perform(() -> task.run());
    perform(() -> {
        throw new NullPointerException();
    });
    attempt(() -> new String((char[]) null));
    attempt(() -> one.cells.clone());
}
