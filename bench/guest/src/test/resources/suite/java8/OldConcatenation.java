// Compiled to StringBuilder calls, with accessors in place of nestmates.

public class OldConcatenation {
    private static long count;
    private String secret = "s";

    private OldConcatenation() {}

    private int hidden() {
        return 4;
    }

    static class Nested {
        String peek() {
            OldConcatenation outer = new OldConcatenation();
            count += 2;
            outer.secret += count;
            return outer.secret + outer.hidden() + 'c' + 1.5f + null;
        }
    }

    public static void main(String[] arguments) {
        System.out.println(new Nested().peek());
    }
}
