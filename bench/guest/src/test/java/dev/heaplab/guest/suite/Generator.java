package dev.heaplab.guest.suite;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a random program by expanding a grammar. Its methods mix arithmetic, allocation, calls and handlers over a
 * graph of objects. It ends, since loops are counted and calls burn fuel, and it prints a hash of all that it can reach.
 */
final class Generator {
    private static final int METHODS = 6;
    private static final int DEPTH = 5;
    private static final Pattern SYMBOL = Pattern.compile("<([a-z]+)>");

    /** What a symbol may become. Leaves have no symbols in them, and grow likelier with depth. */
    private record Rule(List<String> leaves, List<String> branches) {
        static Rule of(String leaves, String branches) {
            return new Rule(leaves.lines().toList(), branches.lines().toList());
        }
    }

    /** {@code #} becomes a number that is unique to one use of a line. */
    private static final Map<String, Rule> GRAMMAR = Map.of(
            "operator", Rule.of("+\n-\n*\n^\n|\n&\n>>\n>>>\n<<", ""),
            "int", Rule.of("i\nj\ni\n1\n-7\n70000\nInteger.MIN_VALUE\nroot.small\nfuel", """
    (<int> <operator> <int>)
    (<int> % <int>)
    (int) <long>
    (byte) <double>
    (i += <int>)
    j++
    <node>.small
    <node>.letter++
    <node>.cells[<int> & 3]
    <node>.weigh(<node>, <int>)
    <text>.length()
    (<test> ? <int> : <int>)
    apply(x# -> new Node(x#, root, null).weigh(root, x#), <int>)
    (switch ((Object) <node>) { case null -> 0; case Heavy h# when h#.small > 0 -> <int>; default -> <int>; })
    (switch (<int> & 1) { case 0 -> <int>; default -> <int>; })
    """),
            "long", Rule.of("l\n3L\nLong.MAX_VALUE\nroot.wide", """
    (<long> <operator> <long>)
    (<long> / <int>)
    (long) <double>
    (l ^= <int>)
    (<node>.wide += <long>)
    """),
            "double", Rule.of("d\n0.5\n-1e30", """
    (<double> * <long>)
    (<double> / <int>)
    (d -= (float) <double>)
    """),
            "test", Rule.of("(i < j)\n(a == b)\n(a != null)", """
    (<int> <= <int>)
    (<long> > <long>)
    (<double> < <double>)
    (<node> == <node>)
    (<node> instanceof Heavy)
    (<test> && <test>)
    (<test> || !<test>)
    """),
            "text", Rule.of("s\n\"literal\"", """
    ("" + <int> + <node>)
    (<node>.name = "n" + <long>)
    String.valueOf(<node>.name)
    """),
            "node", Rule.of("a\nb\nroot\nnew Node(i, a, b)", """
    new Node(<int>, <node>, <node>)
    new Heavy(<node>, <long>, <node>)
    <node>.left
    (a = <node>)
    (<node>.right = <node>)
    (<test> ? <node> : <node>)
    table[<int> & 7]
    (new Node[] {<node>, <node>})[<int> & 1]
    <method>(<node>, <int>, <long>, <node>)
    <method>(<node>, <int>, <long>, <node>)
    collect(<node>)
    """),
            "method", Rule.of("m0\nm1\nm2\nm3\nm4\nm5", ""),
            "statement", Rule.of("note(i + l);\nb = new Node(j, b, a);\nnote(s.hashCode());", """
    b = <node>;
    s = <text>;
    d = <double>;
    note(<long> + <int>);
    <node>.left = <node>;
    table[<int> & 7] = <node>;
    <node>.cells[<int> % 5] += <int>;
    { Node n# = <node>; <statement> <statement> a = n#; }
    { long w# = <long>; <statement> l += w#; }
    if (<test>) { <statement> } else { <statement> }
    if (<test> && <test>) { throw new Carrier(<node>); }
    for (int k# = 0; k# < 3; k#++) { <statement> if (<test>) { continue; } <statement> }
    out#: { <statement> if (<test>) { break out#; } <statement> }
    switch (<int> & 3) { case 0: <statement> case 1: <statement> break; default: <statement> }
    synchronized (<node>) { <statement> }
    try { <statement> <statement> } catch (Carrier e#) { <statement> a = e#.load; }
    try { <statement> } catch (NullPointerException | ArithmeticException e#) { note(e#); <statement> }
    try { <statement> if (<test>) { return <node>; } } finally { <statement> }
    """));

    private static final String METHOD = """
    static Node NAME(Node a, int i, long l, Node b) {
        if (--fuel < 0) { return b; }
        int j = i + 1; double d = l; String s = "";
    BODY
        note(i + j + l + Double.hashCode(d) + s.hashCode() + hash(a, 2));
        return b;
    }
    """;
    private static final String GUARDED = "    try { <statement> } catch (RuntimeException e) { note(e); }\n";

    private static final String FRAME = """
    static class Node {
        byte small; char letter; long wide; String name; Node left; Node right; int[] cells = new int[4];
        Node(int n, Node left, Node right) { small = (byte) n; this.left = left == null ? this : left; this.right = right; }
        int weigh(Node other, int n) { return small + n; }
        public String toString() { return "node" + small; }
    }
    static class Heavy extends Node {
        Heavy(Node left, long wide, Node right) { super((int) wide, new Node(1, left, right), right); this.wide = wide; }
        int weigh(Node other, int n) { return new Node(n, this, other).right.small + left.small; }
    }
    static class Carrier extends RuntimeException {
        final Node load;
        Carrier(Node load) { this.load = load; }
    }
    static Node root = new Node(1, null, null);
    static Node[] table = new Node[8];
    static long sum;
    static int fuel;
    static int collections;
    static void note(long value) { sum = sum * 31 + value; }
    static void note(RuntimeException e) { note(String.valueOf(e.getMessage()).hashCode() + e.getStackTrace()[0].getLineNumber()); }
    static int apply(IntUnaryOperator function, int n) { return function.applyAsInt(n); }
    static Node collect(Node node) { if (collections-- > 0) { System.gc(); } return node; }
    static long hash(Node n, int depth) {
        return n == null || depth == 0 ? 0
            : n.small + n.letter + n.wide + Objects.hashCode(n.name) + Arrays.hashCode(n.cells) + 3 * hash(n.left, depth - 1) + 5 * hash(n.right, depth - 1);
    }
    void main() {
        Arrays.setAll(table, n -> new Heavy(root, n, root));
        for (int round = 0; round < 12; round++) {
            fuel = 4;
            collections = 1;
            Node other = table[round & 7];
            table[round & 7] = switch (round % 6) {
                case 0 -> m0(root, round, sum, other); case 1 -> m1(root, round, sum, other); case 2 -> m2(root, round, sum, other);
                case 3 -> m3(root, round, sum, other); case 4 -> m4(root, round, sum, other); default -> m5(root, round, sum, other);
            };
            for (Node node : table) { note(hash(node, 5)); }
            System.out.println(sum);
        }
    }
    """;

    private final SplittableRandom random;
    private int uses;

    private Generator(long seed) {
        random = new SplittableRandom(seed);
    }

    /** The text of a compact source file. */
    static String program(long seed) {
        Generator generator = new Generator(seed);
        StringBuilder text = new StringBuilder(FRAME);
        for (int method = 0; method < METHODS; method++) {
            text.append(
                    METHOD.replace("NAME", "m" + method).replace("BODY", generator.expand(GUARDED.repeat(5), DEPTH)));
        }
        return text.toString();
    }

    private String expand(String line, int depth) {
        return SYMBOL.matcher(line.replace("#", Integer.toString(uses++))).replaceAll(symbol -> {
            Rule rule = GRAMMAR.get(symbol.group(1));
            List<String> lines =
                    rule.branches().isEmpty() || random.nextInt(DEPTH) >= depth ? rule.leaves() : rule.branches();
            return Matcher.quoteReplacement(expand(lines.get(random.nextInt(lines.size())), depth - 1));
        });
    }
}
