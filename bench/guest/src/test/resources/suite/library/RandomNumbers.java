// Seeded generators.
import static suite.Show.show;

void main() {
    Random random = new Random(42);
    SplittableRandom split = new SplittableRandom(42);
    List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
    Collections.shuffle(cards, random);
    show(
            cards,
            random.nextLong(),
            random.nextDouble(),
            random.nextGaussian(),
            split.nextInt(100),
            split.split().nextLong(),
            Math.random() < 1,
            ThreadLocalRandom.current().nextInt(1));
}
