import java.util.function.*;

public class Language {
    sealed interface Shape permits Circle, Square, Flat {}
    record Circle(double radius, String name) implements Shape {}
    record Square(long side, char mark) implements Shape {}
    enum Flat implements Shape { LINE, POINT }
    interface Greeter { default String greet() { return "hi " + name(); } String name(); }
    static class Base implements Cloneable {
        static { System.out.println("Base"); }
        long wide = 1L << 40; byte small = -3; float real = 1.5f; int[] held = {1};
        synchronized int fail(int by) { return 10 / by; }
        @Override public Base clone() throws CloneNotSupportedException { return (Base) super.clone(); }
    }
    static class Derived extends Base implements Greeter {
        static { System.out.println("Derived"); }
        public String name() { return getClass().getSimpleName(); }
    }
    static class Broken { static int value = Integer.parseInt("x"); }
    static Base nothing;

    static String describe(Object value) {
        return switch (value) {
            case null -> "null";
            case Circle(double radius, String name) when radius > 1 -> "big " + name;
            case Flat flat when flat == Flat.LINE -> "line";
            case Shape shape -> switch (shape) {
                case Flat.POINT -> "point";
                default -> shape + " " + shape.hashCode();
            };
            case int[] numbers -> "ints " + numbers.length;
            default -> "other";
        };
    }

    static void attempt(Runnable action) {
        String kept = new String("kept");
        try {
            action.run();
        } catch (RuntimeException | LinkageError e) {
            System.out.println(kept + " " + e + " / " + e.getCause() + " at " + e.getStackTrace()[0]);
        } finally {
            System.out.println(kept.length());
        }
    }

    public static void main(String[] args) throws Exception {
        Derived derived = new Derived();
        Base copy = derived.clone();
        System.out.println(derived.greet() + copy.wide + copy.small + copy.real + (copy.held == derived.held));
        for (Object value : new Object[] {null, new Circle(2, "c"), new Square(3, '\u20ac'), Flat.LINE, Flat.POINT, new int[2], ""}) {
            System.out.println(describe(value).replace('\u20ac', 'E'));
        }
        System.out.println(new Circle(1, "a").equals(new Circle(1, "a")) + " " + Flat.valueOf("POINT").ordinal());
        long[][][] cube = new long[2][3][4];
        cube[1][2][3] += 7;
        System.out.println(cube[1][2][3]++ + " " + cube[1][2][3] + " " + cube.getClass().getName());
        BiFunction<Integer, Long, Long> sum = (a, b) -> a + b + copy.small;
        IntFunction<Integer> box = Integer::valueOf;
        ToLongFunction<String> length = String::length;
        System.out.println(sum.apply(1, 2L) + " " + box.apply(5) + " " + length.applyAsLong("four"));
        attempt(() -> derived.fail(0));
        System.out.println(Thread.holdsLock(derived));
        attempt(() -> nothing.fail(1));
        attempt(() -> new Base[] {null}[0].held[1]++);
        attempt(() -> copy.held[1]++);
        attempt(() -> System.out.println((String) (Object) 1));
        attempt(() -> ((Object[]) new String[1])[0] = 1);
        attempt(() -> System.out.println(new int[-1]));
        attempt(() -> System.arraycopy(new int[2], 1, new int[2], 0, 2));
        attempt(() -> System.out.println(Broken.value));
        attempt(() -> System.out.println(Broken.value));
        attempt(derived::notify);
        System.exit(7);
    }
}
