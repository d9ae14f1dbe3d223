package org.janggi.engine.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.jspecify.annotations.Nullable;

/**
 * What is shown beside the game, and is no part of it.
 *
 * @param trouble the store's notice
 * @param told a plugin's notice
 * @param suggestions by their source
 */
record Remarks(@Nullable String trouble, @Nullable String told, Map<String, Suggestion> suggestions) {
    static final Remarks NONE = new Remarks(null, null, Map.of());

    record Suggestion(GameState state, List<Shape> shapes) {}

    Remarks withTrouble(@Nullable String other) {
        return new Remarks(other, told, suggestions);
    }

    Remarks tell(String other) {
        return new Remarks(trouble, other, suggestions);
    }

    Remarks dismissed() {
        return new Remarks(null, null, suggestions);
    }

    Remarks suggest(String source, GameState state, List<Shape> shapes) {
        Map<String, Suggestion> others = new TreeMap<>(suggestions);
        if (shapes.isEmpty()) {
            others.remove(source);
        } else {
            others.put(source, new Suggestion(state, List.copyOf(shapes)));
        }
        return new Remarks(trouble, told, others);
    }

    Optional<String> notice() {
        return Stream.concat(Stream.ofNullable(trouble), Stream.ofNullable(told))
                .reduce((first, second) -> first + " " + second);
    }

    List<Shape> shapesFor(GameState state) {
        return suggestions.values().stream()
                .filter(suggestion -> suggestion.state().equals(state))
                .flatMap(suggestion -> suggestion.shapes().stream())
                .distinct()
                .toList();
    }
}
