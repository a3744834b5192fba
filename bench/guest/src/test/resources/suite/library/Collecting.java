// Grouping, partitioning and joining.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    List<String> words = List.of("ant", "bee", "asp", "bison", "cat");
    show(
            words.stream()
                    .collect(Collectors.groupingBy(
                            w -> w.charAt(0), Collectors.mapping(String::length, Collectors.toSet()))),
            words.stream().collect(Collectors.partitioningBy(w -> w.length() > 3, Collectors.counting())),
            words.stream().collect(Collectors.joining(",", "<", ">")),
            words.stream().mapToInt(String::length).summaryStatistics());
    attempt(() -> words.stream().collect(Collectors.toMap(String::length, w -> w)));
}
