/** Runs out of stack, and catches the error. Try it with {@code -Xss128k}, and with more. */
public class Recursion {
    static int depth;

    static void descend() {
        depth++;
        descend();
    }

    public static void main(String[] args) {
        try {
            descend();
        } catch (StackOverflowError error) {
            System.out.println(error + " at depth " + depth);
        }
    }
}
