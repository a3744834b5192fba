package dev.heaplab.cli.text;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Rows of text in columns that are as wide as their widest cell. A row may be shorter than others. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final int leftAlignedColumns;

    /** The columns after the first {@code leftAlignedColumns} are aligned to the right. */
    public TextTable(int leftAlignedColumns) {
        this.leftAlignedColumns = leftAlignedColumns;
    }

    public void add(List<String> row) {
        rows.add(List.copyOf(row));
    }

    public void print(PrintWriter out) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                if (widths[column] > 0) {
                    line.append(column < leftAlignedColumns ? cell + padding : padding + cell)
                            .append("  ");
                }
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
