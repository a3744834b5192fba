// Streams and sorts on the common pool.
import static suite.Show.show;

void main() {
    show(IntStream.range(0, 2000).parallel().mapToLong(index -> new long[200].length + index).sum());
    show(IntStream.range(0, 2000)
            .parallel()
            .mapToObj(Integer::toString)
            .collect(Collectors.groupingByConcurrent(String::length, Collectors.counting())));
    show(Stream.iterate(1, each -> each * 31 % 1009).limit(500).toList().parallelStream().sorted().distinct().skip(3).findFirst());
    int[] numbers = new Random(1).ints(20_000).toArray();
    Arrays.parallelSort(numbers);
    Arrays.parallelPrefix(numbers, (left, right) -> left ^ right);
    show(Arrays.hashCode(numbers));
}
