// Laziness, and the common stages.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    show(
            Stream.iterate(1, n -> n * 3)
                    .peek(n -> show("saw", n))
                    .filter(n -> n % 2 == 1)
                    .limit(3)
                    .toList(),
            Stream.of("b a", "c a")
                    .flatMap(s -> Arrays.stream(s.split(" ")))
                    .distinct()
                    .sorted()
                    .toList(),
            IntStream.rangeClosed(1, 9).mapToLong(n -> n).reduce(1, (a, b) -> a * b),
            DoubleStream.of(0.1, 0.2, 0.3).sum(),
            Stream.of(1, 2, 3).gather(Gatherers.windowSliding(2)).toList());
    Stream<Integer> used = Stream.of(1);
    used.count();
    attempt(used::count);
}
