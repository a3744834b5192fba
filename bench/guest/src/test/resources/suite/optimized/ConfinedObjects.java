import java.util.ArrayList;
import java.util.List;

/** Objects that escape on no path, on some, or late, with collections in between. */
public class ConfinedObjects {
    static Object sink;

    record Point(int x, double y) {
        Point plus(Point other) {
            return new Point(x + other.x, y + other.y);
        }
    }

    record Segment(Point from, Point to, String label) {}

    static class Box {
        Object content;
        byte small;
        long wide;
        boolean flag;

        void put(Object value) {
            content = value;
            wide += 1L << 40;
        }
    }

    static String nested(int n) {
        Segment segment = new Segment(new Point(n, 1), new Point(2, n).plus(new Point(1, 1)), "s" + n);
        sink = new int[300];
        return segment.label() + segment.from().x() + segment.to().y();
    }

    static String mutated(int n) {
        Box box = new Box();
        if (n % 2 == 0) {
            box.put("even" + n);
            box.small = (byte) (n * 100);
        }
        for (int turn = 0; turn < n % 4; turn++) {
            box.put(box.content + "+" + turn);
            box.flag = !box.flag;
        }
        return box.content + " " + box.small + " " + box.wide + " " + box.flag;
    }

    static String escapesSometimes(int n) {
        Box box = new Box();
        box.put(n);
        if (n % 5 == 4) {
            sink = box;
        }
        box.put(-n);
        return box.content + " " + (sink == box ? ((Box) sink).content : "-");
    }

    static int keepsLastTurn(int n) {
        Point last = new Point(0, 0);
        int sum = 0;
        for (int turn = 0; turn < n; turn++) {
            Point next = new Point(turn, 0);
            sum += next.x() - 2 * last.x();
            last = next;
        }
        return sum;
    }

    static String seenByHandler(int n) {
        Box box = new Box();
        try {
            box.put("before");
            box.put(100 / (n % 3));
        } catch (ArithmeticException e) {
            return "caught " + box.content;
        }
        return "passed " + box.content;
    }

    static String arrays(int n) {
        int[] numbers = {n, n + 1, 0};
        boolean[] flags = {n > 3, false};
        Object[] things = {"a" + n, null};
        numbers[2] += numbers[0] * numbers[1];
        sink = new long[200];
        try {
            Object[] strings = new String[1];
            strings[0] = n % 2 == 0 ? "fits" : (Object) n;
            int[] pair = new int[2];
            pair[2] = 1;
        } catch (ArrayStoreException | ArrayIndexOutOfBoundsException e) {
            things[1] = e.getMessage();
        }
        return numbers[2] + " " + numbers.length + flags[0] + flags[1] + things[0] + things[1];
    }

    static boolean identities() {
        Object one = new Box();
        Object other = new Box();
        Object same = one;
        return one != other && one == same && one instanceof Box && !(other instanceof Point);
    }

    void main() {
        List<String> lines = new ArrayList<>();
        for (int n = 0; n < 12; n++) {
            lines.add(String.join(
                    " | ", nested(n), mutated(n), escapesSometimes(n), "" + keepsLastTurn(n), seenByHandler(n), arrays(n), "" + identities()));
        }
        lines.forEach(System.out::println);
    }
}
