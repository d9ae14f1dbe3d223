package org.janggi.tactics.review;

import java.util.List;
import java.util.StringJoiner;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.text.Notation;

/** Moves as the player reads them in a sentence. */
public final class LineText {
    private LineText() {}

    /** The move that led to a state, with no space in it at which a row could break. */
    public static String move(GameState after, Notation notation) {
        return notation.format(after).replace(' ', '\u00a0');
    }

    public static String moves(GameState from, List<Move> moves, Notation notation) {
        StringJoiner text = new StringJoiner(", ");
        GameState state = from;
        for (Move move : moves) {
            state = state.play(move);
            text.add(notation.format(state));
        }
        return text.toString();
    }
}
