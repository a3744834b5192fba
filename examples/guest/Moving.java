/** A collection frees one node, and moves two. */
public class Moving {
    record Node(long value, Node next) {}

    static Node kept;

    public static void main(String[] args) {
        Node dropped = new Node(1, null);
        double share = 0.5;
        kept = new Node(2, new Node(3, null));
        dropped = null;
        System.gc();
        System.out.println(kept.value() * share);
    }
}
