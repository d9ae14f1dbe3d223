package org.janggi.shell.docking;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The layouts before the player has changed them. The mode in which a module registers a window says where it goes.
 *
 * @param registered the side windows
 */
record DefaultLayouts(List<WindowEntry> registered) {
    private static final Set<String> OWN_MODES = Set.of("history", "series", "analysis");
    private static final Set<String> CORE_WINDOWS = Set.of(Layout.HISTORY, "Series");
    private static final double COACH_SHARE = 0.265;

    Layout of(Activity activity) {
        List<String> history = idsIn("history"::equals);
        List<String> series = idsIn("series"::equals);
        List<Pane> nearBoard = activity == Activity.PLAYING
                ? List.of(Pane.of(0.72, history), Pane.of(0.28, series))
                : List.of(Pane.of(1, concat(history, series)));
        List<String> coach = concat(idsIn("coach"::equals), idsIn(mode -> !OWN_MODES.contains(mode)));
        List<Pane> beyond = List.of(Pane.of(0.72, coach), Pane.of(0.28, idsIn("analysis"::equals)));
        return new Layout(
                List.of(new Column(Edge.RIGHT, Column.USUAL_SHARE, nearBoard), new Column(Edge.RIGHT, COACH_SHARE, beyond)),
                registered.stream()
                        .filter(window -> isOpenAtFirst(window, activity))
                        .map(WindowEntry::id)
                        .collect(Collectors.toSet()),
                Map.of());
    }

    /** The list of a file's games: it belongs to the review of those games, and is gone after a restart. */
    List<String> fileLists() {
        return idsIn("file"::equals);
    }

    DefaultLayouts plus(WindowEntry window) {
        return new DefaultLayouts(concat(registered, List.of(window)));
    }

    private static boolean isOpenAtFirst(WindowEntry window, Activity activity) {
        boolean asked = window.opened() || CORE_WINDOWS.contains(window.id());
        return switch (activity) {
            case CHOOSING -> false;
            case PLAYING -> asked && !Set.of("coach", "analysis").contains(window.mode());
            case REVIEWING -> asked || window.mode().equals("coach");
        };
    }

    private List<String> idsIn(Predicate<String> modes) {
        return registered.stream()
                .filter(window -> modes.test(window.mode()))
                .map(WindowEntry::id)
                .toList();
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
