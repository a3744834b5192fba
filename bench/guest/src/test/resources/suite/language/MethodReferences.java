// Each kind, with boxing, widening and varargs.
import static suite.Show.attempt;
import static suite.Show.show;

long widen(long n) {
    return n + 1;
}

int count(Object... all) {
    return all.length;
}

void main() {
    Function<Integer, Object> widened = this::widen;
    ToDoubleFunction<Integer> unboxed = Math::abs;
    Function<Character, Integer> code = Integer::valueOf;
    IntFunction<int[][]> rows = int[][]::new;
    Function<String, StringBuilder> made = StringBuilder::new;
    BiFunction<String, Integer, Character> at = String::charAt;
    Supplier<String> bound = "abc"::toUpperCase;
    BiFunction<String, String, String> joined = Objects::toString;
    BiFunction<Object, Object, Integer> counted = this::count;
    UnaryOperator<int[]> copy = int[]::clone;
    LongConsumer dropped = Long::reverse;
    Function<List<?>, Object> size = List::size;
    dropped.accept(1);
    show(
            widened.apply(1),
            unboxed.applyAsDouble(-2),
            code.apply('a'),
            rows.apply(2),
            made.apply("m"),
            at.apply("xyz", 1),
            bound.get(),
            joined.apply(null, "d"),
            copy.apply(new int[] {1}),
            size.apply(List.of(1)),
            counted.apply(1, 2));
    attempt(() -> at.apply(null, 0));
    attempt(() -> unboxed.applyAsDouble(null));
    String none = null;
    attempt(() -> (Supplier<String>) none::trim);
}
