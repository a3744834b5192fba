// They compare by content, and refuse changes.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    show(
            List.of(1, 2, 3).equals(Arrays.asList(1, 2, 3)),
            new TreeSet<>(Set.of("c", "a", "b")),
            new TreeMap<>(Map.of(1, 2, 3, 4)),
            Set.of(1, 2, 3).hashCode(),
            Collections.nCopies(2, "x"));
    attempt(() -> List.of(1).add(2));
    attempt(() -> Set.of(1, 1));
    attempt(() -> List.of(1, null));
    attempt(() -> Collections.checkedList(new ArrayList<>(), String.class).add("s"));
}
