package org.janggi.tactics.review;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;

/** Finds and adds sequences of moves in a game's tree. */
public final class Lines {
    private Lines() {}

    /** The moves from the start to the end of the main line, as the state after each. */
    public static List<GameState> mainLine(Game game) {
        List<GameState> states = new ArrayList<>();
        for (Node node = game.root();
                !node.children().isEmpty();
                node = node.children().get(0)) {
            states.add(node.children().get(0).state());
        }
        return states;
    }

    /** Follows the moves as far as the tree has them, and adds the rest. The main line grows only if it has no move yet. */
    public static Game add(Game game, Cursor from, List<Move> moves) {
        Game grown = game;
        Cursor at = from;
        for (Move move : moves) {
            Node node = grown.nodeAt(at);
            Move last = node.state().lastMove();
            if (last != null && at.equals(Cursor.mainLine(game.end().moveCount()))) {
                // What might have followed is not part of the game, so it hangs from a copy of the last move.
                grown = withMove(grown, at.parent(), last, 1);
                at = at.parent().child(indexOf(grown.nodeAt(at.parent()), last, 1));
            }
            grown = withMove(grown, at, move, 0);
            at = at.child(indexOf(grown.nodeAt(at), move, 0));
        }
        return grown;
    }

    /** Which continuation of a node, from the one given on, makes the move; or -1. */
    public static int indexOf(Node node, Move move, int first) {
        return IntStream.range(first, node.children().size())
                .filter(choice ->
                        move.equals(node.children().get(choice).state().lastMove()))
                .findFirst()
                .orElse(-1);
    }

    private static Game withMove(Game game, Cursor at, Move move, int first) {
        return indexOf(game.nodeAt(at), move, first) < 0 ? game.addMove(at, move) : game;
    }
}
