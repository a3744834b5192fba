package dev.heaplab.cli.layout;

import static java.util.stream.Collectors.joining;

import dev.heaplab.cli.layout.Region.Role;
import dev.heaplab.cli.text.Json;
import dev.heaplab.cli.text.TextTable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the maps of one object as a table or as JSON. */
public final class LayoutReport {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");
    private static final Pattern BEYOND_ASCII = Pattern.compile("[^\\x00-\\x7e]");
    private static final Pattern PACKAGE = Pattern.compile("^.*\\.", Pattern.DOTALL);

    /** The same part of an object in each layout. Gaps are matched by their number. */
    private record Row(Role role, String name, String type, String owner, int number) {}

    private LayoutReport() {}

    /** A class file may put any character in a name; none may move the cursor or start a line. */
    public static String printable(String text) {
        return escaped(text, UNPRINTABLE);
    }

    /** One object for one layout, and a list for several. It is ASCII, so that no console's encoding loses a name. */
    public static String json(List<ObjectMap> maps) {
        List<Map<String, Object>> values =
                maps.stream().map(LayoutReport::values).toList();
        return escaped(Json.of(values.size() == 1 ? values.getFirst() : values), BEYOND_ASCII);
    }

    public static void print(List<ObjectMap> maps, PrintWriter out) {
        out.println(printable(maps.getFirst().subject) + ": offset +size, in bytes");
        out.println();
        TextTable table = new TextTable(2);
        table.add(line("", "", maps, map -> map.choice.name()));
        maps.stream()
                .flatMap(map -> map.choice.parameters().keySet().stream())
                .distinct()
                .forEach(name -> table.add(
                        line(name, "", maps, map -> map.choice.parameters().getOrDefault(name, ""))));

        List<Map<Row, Region>> columns = maps.stream().map(LayoutReport::rows).toList();
        for (Row row : order(columns)) {
            table.add(line(label(row), printable(simple(row.type())), columns, column -> cell(column, row)));
        }
        table.add(List.of());
        table.add(line("header", "", maps, map -> map.bytes(Role.HEADER)));
        table.add(line("data", "", maps, map -> map.bytes(Role.FIELD, Role.INJECTED_FIELD, Role.ELEMENTS)));
        table.add(line("unused", "", maps, map -> map.bytes(Role.GAP, Role.PADDING)));
        table.add(line("size", "", maps, map -> map.sizeBytes));
        table.print(out);
    }

    private static Map<Row, Region> rows(ObjectMap map) {
        Map<Row, Region> rows = new LinkedHashMap<>();
        Map<Row, Integer> seen = new HashMap<>();
        for (Region region : map.regions) {
            int number = seen.merge(row(region, 0), 1, Integer::sum);
            rows.put(row(region, number), region);
        }
        return rows;
    }

    private static Row row(Region region, int number) {
        return new Row(region.role(), region.name(), region.type(), region.owner(), number);
    }

    /** One layout reads in address order. Several have no order in common, so their gaps go after the data. */
    private static List<Row> order(List<Map<Row, Region>> columns) {
        List<Row> rows = new ArrayList<>(columns.stream()
                .flatMap(column -> column.keySet().stream())
                .distinct()
                .toList());
        if (columns.size() > 1) {
            rows.sort(Comparator.comparingInt(LayoutReport::rank));
        }
        return rows;
    }

    private static int rank(Row row) {
        return switch (row.role()) {
            case HEADER -> row.name().equals(Region.ARRAY_LENGTH) ? 1 : 0;
            case FIELD, INJECTED_FIELD, ELEMENTS -> 2;
            case GAP -> 3;
            case PADDING -> 4;
        };
    }

    private static String label(Row row) {
        return switch (row.role()) {
            case FIELD -> printable(simple(row.owner()) + "." + row.name());
            case INJECTED_FIELD -> printable(simple(row.owner()) + "." + row.name()) + " (added by the VM)";
            case HEADER, ELEMENTS, GAP, PADDING -> "(" + row.name() + ")";
        };
    }

    private static String cell(Map<Row, Region> column, Row row) {
        Region region = column.get(row);
        return region == null ? "-" : region.offset() + " +" + region.sizeBytes();
    }

    private static <T> List<String> line(String label, String type, List<T> columns, Function<T, Object> cell) {
        List<String> line = new ArrayList<>(List.of(label, type));
        columns.forEach(column -> line.add(cell.apply(column).toString()));
        return line;
    }

    private static Map<String, Object> values(ObjectMap map) {
        Map<String, Object> values = new LinkedHashMap<>();
        values.put("class", map.subject);
        values.put("layout", map.choice.name());
        values.put("parameters", map.choice.parameters());
        values.put("size", map.sizeBytes);
        values.put("header", entries(map, Role.HEADER));
        values.put("fields", entries(map, Role.FIELD, Role.INJECTED_FIELD));
        entries(map, Role.ELEMENTS).forEach(elements -> values.put("elements", elements));
        values.put("gaps", entries(map, Role.GAP));
        values.put("padding", map.bytes(Role.PADDING));
        return values;
    }

    private static List<Map<String, Object>> entries(ObjectMap map, Role... roles) {
        return map.regions(roles).stream().map(LayoutReport::entry).toList();
    }

    private static Map<String, Object> entry(Region region) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", region.name());
        entry.put("offset", region.offset());
        entry.put("size", region.sizeBytes());
        if (!region.type().isEmpty()) {
            entry.put("type", region.type());
        }
        if (!region.owner().isEmpty()) {
            entry.put("owner", region.owner());
            entry.put("injected", region.role() == Role.INJECTED_FIELD);
        }
        return entry;
    }

    private static String simple(String className) {
        return PACKAGE.matcher(className).replaceFirst("");
    }

    private static String escaped(String text, Pattern characters) {
        return characters
                .matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group().chars().mapToObj("\\u%04x"::formatted).collect(joining())));
    }
}
