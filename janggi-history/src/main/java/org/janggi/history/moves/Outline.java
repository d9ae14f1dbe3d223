package org.janggi.history.moves;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** A game's tree as rows, in the order of a book: moves in pairs, each followed by its comments and its alternatives. */
final class Outline {
    /** @param level 0 on the main line, 1 in its variations, and so on */
    record Place(Node node, @Nullable Place parent, int choice, int level) {
        Cursor cursor() {
            Deque<Place> turns = new ArrayDeque<>();
            for (Place place = this; place != null; place = place.parent) {
                if (place.choice > 0) {
                    turns.push(place);
                }
            }
            Cursor cursor = Cursor.START;
            for (Place turn : turns) {
                cursor = cursor.at(turn.depth() - 1).child(turn.choice);
            }
            return cursor.at(depth());
        }

        private int depth() {
            return node.state().moveCount();
        }

        private Place child(int index) {
            return new Place(node.children().get(index), this, index, index == 0 ? level : level + 1);
        }
    }

    sealed interface Row {
        /** What the row begins with, or is about. */
        Place first();
    }

    record Pair(Place first, @Nullable Place second) implements Row {
        @Nullable
        Place moveOf(Side side) {
            return first.node().state().sideToMove() != side ? first : side == Side.HAN ? second : null;
        }
    }

    record Comment(Place first, String text) implements Row {}

    private final List<Row> rows = new ArrayList<>();
    private final Map<GameState, Integer> rowOfState = new HashMap<>();

    Outline(Game game) {
        // A stack of its own, since lines run to thousands of moves.
        Deque<Place> waiting = new ArrayDeque<>(List.of(new Place(game.root(), null, 0, 0)));
        while (!waiting.isEmpty()) {
            Place place = waiting.pop();
            Place parent = place.parent();
            addComment(place, place.node().notes().leadIn());
            if (parent != null) {
                addMove(place);
            }
            addComment(place, place.node().notes().comments());
            if (!place.node().children().isEmpty()) {
                waiting.push(place.child(0));
            }
            if (parent != null && place.choice() == 0) {
                for (int other = parent.node().children().size() - 1; other > 0; other--) {
                    waiting.push(parent.child(other));
                }
            }
        }
    }

    List<Row> rows() {
        return rows;
    }

    /** The row of the move that led to a state. The start has none. */
    Optional<Integer> rowOf(GameState state) {
        return Optional.ofNullable(rowOfState.get(state));
    }

    private void addMove(Place place) {
        int last = rows.size() - 1;
        if (last >= 0
                && rows.get(last) instanceof Pair pair
                && pair.first().node().state().equals(place.node().state().previous())
                && place.node().state().sideToMove() == Side.CHO
                && place.choice() == 0) {
            rows.set(last, new Pair(pair.first(), place));
        } else {
            rows.add(new Pair(place, null));
        }
        rowOfState.put(place.node().state(), rows.size() - 1);
    }

    private void addComment(Place place, List<String> comments) {
        String text = String.join("\n", comments).strip();
        if (!text.isEmpty()) {
            rows.add(new Comment(place, text));
        }
    }
}
