package org.janggi.shell.docking;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A layout as lines of tab-separated words. Each pane belongs to the column before it. */
final class LayoutText {
    private LayoutText() {}

    static String write(Layout layout) {
        List<String> lines = new ArrayList<>();
        for (PaneColumn column : layout.columns()) {
            lines.add(line("column", column.edge(), column.share()));
            column.panes()
                    .forEach(pane ->
                            lines.add(line("pane", pane.weight(), pane.front(), String.join("\t", pane.tabs()))));
        }
        layout.open().stream().sorted().forEach(id -> lines.add(line("open", id)));
        layout.floating().forEach((id, at) -> lines.add(line("float", id, at.x, at.y, at.width, at.height)));
        return String.join("\n", lines);
    }

    /** Nothing, if the text is empty or damaged. */
    static Optional<Layout> read(String text) {
        try {
            return Optional.of(parse(text))
                    .filter(layout -> !layout.columns().isEmpty())
                    .filter(layout -> Set.copyOf(layout.windows()).size()
                            == layout.windows().size());
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return Optional.empty();
        }
    }

    private static Layout parse(String text) {
        List<PaneColumn> columns = new ArrayList<>();
        Set<String> open = new HashSet<>();
        Map<String, Rectangle> floating = new HashMap<>();
        for (String line : text.lines().toList()) {
            List<String> words = List.of(line.split("\t", -1));
            switch (words.get(0)) {
                case "column" ->
                    columns.add(new PaneColumn(Edge.valueOf(words.get(1)), positive(words.get(2)), List.of()));
                case "pane" -> {
                    PaneColumn column = columns.remove(columns.size() - 1);
                    Pane pane = new Pane(positive(words.get(1)), words.subList(3, words.size()), words.get(2));
                    columns.add(column.with(Stream.concat(column.panes().stream(), Stream.of(pane))
                            .toList()));
                }
                case "open" -> open.add(words.get(1));
                case "float" -> {
                    int[] at =
                            words.stream().skip(2).mapToInt(Integer::parseInt).toArray();
                    floating.put(words.get(1), new Rectangle(at[0], at[1], at[2], at[3]));
                }
                default -> throw new IllegalArgumentException(line);
            }
        }
        return new Layout(columns, open, floating);
    }

    private static double positive(String word) {
        double number = Double.parseDouble(word);
        if (!Double.isFinite(number) || number <= 0) {
            throw new IllegalArgumentException(word);
        }
        return number;
    }

    private static String line(Object... words) {
        return Stream.of(words).map(String::valueOf).collect(Collectors.joining("\t"));
    }
}
