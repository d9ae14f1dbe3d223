package org.janggi.engine.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;

/** A game, and a place in it. */
record GameAt(Game game, Cursor cursor) {
    Node node() {
        return game.nodeAt(cursor);
    }

    /** The continuation that makes a move, if the game has one. */
    Optional<GameAt> following(Move move) {
        List<Node> children = node().children();
        return IntStream.range(0, children.size())
                .filter(choice -> move.equals(children.get(choice).state().lastMove()))
                .mapToObj(choice -> new GameAt(game, cursor.child(choice)))
                .findFirst();
    }

    GameAt adding(Move move) {
        int choice = node().children().size();
        Move last = game.end().lastMove();
        if (last != null
                && choice == 0
                && cursor.isOnMainLine()
                && game.outcome().isPresent()) {
            // What might have followed a resignation is not part of the game: it hangs from a copy of the last move.
            Cursor parent = cursor.parent();
            Cursor copy = parent.child(game.nodeAt(parent).children().size());
            return new GameAt(game.addMove(parent, last).addMove(copy, move), copy.child(0));
        }
        return new GameAt(game.addMove(cursor, move), cursor.child(choice));
    }

    /** The same place in another version of the game, whose lines may be in another order; or as near as it goes. */
    GameAt in(Game other) {
        GameState here = node().state();
        if (other.contains(cursor) && other.nodeAt(cursor).state().equals(here)) {
            return new GameAt(other, cursor);
        }
        List<Move> moves = here.moves();
        Cursor deepest = Cursor.START;
        // A node may have the same move twice, so every match is followed.
        Deque<Map.Entry<Cursor, Node>> open = new ArrayDeque<>(List.of(Map.entry(deepest, other.root())));
        while (!open.isEmpty() && deepest.depth() < moves.size()) {
            Map.Entry<Cursor, Node> next = open.remove();
            Cursor at = next.getKey();
            deepest = at.depth() > deepest.depth() ? at : deepest;
            List<Node> children = next.getValue().children();
            for (int choice = 0; at.depth() < moves.size() && choice < children.size(); choice++) {
                if (moves.get(at.depth()).equals(children.get(choice).state().lastMove())) {
                    open.add(Map.entry(at.child(choice), children.get(choice)));
                }
            }
        }
        return new GameAt(other, deepest);
    }
}
