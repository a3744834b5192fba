package dev.heaplab.guest.suite;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Programs with methods near the limits of a class file, which their translations exceed. */
final class Large {
    private Large() {}

    /** The text of a compact source file for each name. */
    static Map<String, String> programs() {
        return Map.of(
                "LargeSwitch",
                switchAmongVariables(),
                "LargeTable",
                table(),
                "LargeCall",
                call(),
                "LargeFrame",
                frame(),
                "LargeRecursion",
                recursion());
    }

    private static String switchAmongVariables() {
        return """
        void main() {
            %s
            for (int turn = 0; turn < 1000; turn += 7) {
                try {
                    switch (turn) { %s }
                } catch (ArithmeticException e) {
                    text = suite.Show.moved(text + turn);
                }
            }
            System.out.println(text + (%s));
        }
        """.formatted(
                        "String text = \"\";" + each(20, "", "long v# = #;"),
                        each(900, "", "case #: v@ += 100 / (# % 301 + turn - #); break;"),
                        each(20, "+", "v#"));
    }

    private static String table() {
        return """
        static int dense(int key) { switch (key) { %s default: return -1; } }
        static int sparse(int key) { switch (key) { %s default: return -1; } }
        void main() {
            long hash = 0;
            for (int key = -2; key < 7000; key++) { hash = 31 * hash + dense(key) - sparse(1000 * key); }
            System.out.println(hash);
        }
        """.formatted(each(6000, "", "case #: return #;"), each(4000, "", "case 1000 * #: return #;"));
    }

    /** Each argument may take a slow path, while all before it are live. */
    private static String call() {
        return """
        static String join(%s) { return String.join("", %s); }
        void main() { System.out.println(join(%s)); }
        """.formatted(each(200, ",", "String s#"), each(200, ",", "s#"), each(200, ",", "\"argument#\""));
    }

    private static String frame() {
        return """
        void main() { %s System.gc(); System.out.println(String.join("", %s)); }
        """.formatted(each(2500, "", "String s# = \"variable#\";"), each(2500, ",", "s#"));
    }

    /** Once the JIT has compiled it, its frame on the host's stack is far larger than its variables need. */
    private static String recursion() {
        return """
        static long sum;
        static synchronized long next() { return sum; }
        static void descend(int left) { if (left != 0) { if (left % 100 == 1) { %s } descend(left - 1); } }
        void main() {
            for (int round = 0; round < 1000; round++) { descend(9); }
            for (int round = 0; round < 20; round++) {
                try { descend(-1); } catch (StackOverflowError e) { System.out.println("overflow"); }
            }
        }
        """.replace("%s", each(300, "", "sum += next() + next() * next();"));
    }

    /** Repeats a text, in which {@code #} counts from 0, and {@code @} does so modulo 20. */
    private static String each(int count, String separator, String text) {
        return IntStream.range(0, count)
                .mapToObj(index -> text.replace("#", "" + index).replace("@", "" + index % 20))
                .collect(Collectors.joining(separator + "\n"));
    }
}
