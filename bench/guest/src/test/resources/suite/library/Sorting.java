// Primitives, and a stable sort of objects.
import static suite.Show.show;

void main() {
    Random random = new Random(3);
    int[] ints = random.ints(500, -99, 99).toArray();
    Arrays.sort(ints);
    double[] doubles = {0.0, Double.NaN, -0.0, -1};
    Arrays.sort(doubles);
    List<String> words = new ArrayList<>();
    for (int i = 0; i < 70; i++) {
        words.add(Integer.toString(random.nextInt(5000), 20));
    }
    words.sort(Comparator.comparing(String::length).reversed().thenComparing(word -> word.charAt(0)));
    show(Arrays.hashCode(ints), Arrays.binarySearch(ints, 100), doubles, words);
}
