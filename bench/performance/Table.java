import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A Markdown table. Rows and columns stand in the order in which they first got a cell. */
final class Table {
    private final String corner;
    private final Set<String> columns = new LinkedHashSet<>();
    private final Map<String, Map<String, String>> rows = new LinkedHashMap<>();

    Table(String corner) {
        this.corner = corner;
    }

    void put(String row, String column, String cell) {
        columns.add(column);
        rows.computeIfAbsent(row, _ -> new LinkedHashMap<>()).put(column, cell);
    }

    @Override
    public String toString() {
        StringJoiner lines =
                new StringJoiner("\n").add(line(corner, column -> column)).add(line("---", _ -> "---"));
        rows.forEach((row, cells) -> lines.add(line(row, column -> cells.getOrDefault(column, ""))));
        return lines.toString();
    }

    private String line(String first, UnaryOperator<String> cell) {
        return columns.stream().map(cell).collect(Collectors.joining(" | ", "| " + first + " | ", " |"));
    }
}
