package org.janggi.engine.rules;

import java.util.Objects;
import org.janggi.engine.rules.RuleSet.Repetition;
import org.jspecify.annotations.Nullable;

/** Finds positions that arise a third time, and pieces that go back and forth. */
final class Repetitions {
    /** A position can return after two passes, so its third time is at least this many moves after its first. */
    private static final int SHORTEST_SPAN = 4;

    /** The moves back and forth that a side may make in a row. */
    private static final int LONGEST_SHUTTLE = 4;

    private Repetitions() {}

    /** Whether the rule set forbids this otherwise legal move as a piece's fifth in a row between two points. */
    static boolean isLongShuttle(GameState state, Move move) {
        Position position = state.position();
        if (!state.rules().forbidsShuttle()
                || Math.min(position.quietMoves(), state.moveCount()) < 2 * LONGEST_SHUTTLE
                || state.inCheck()
                || position.pieceAt(move.to()) != null) {
            return false;
        }
        Move later = move;
        GameState earlier = state;
        for (int back = 1; back <= 2 * LONGEST_SHUTTLE; back++) {
            if (back % 2 == 0) {
                Move own = Objects.requireNonNull(earlier.lastMove());
                if (!own.from().equals(later.to()) || !own.to().equals(later.from())) {
                    return false;
                }
                later = own;
            }
            earlier = Objects.requireNonNull(earlier.previous());
        }
        Piece piece = position.pieceAt(move.from());
        return piece != null && !piece.kind().staysInPalace();
    }

    /** If a position that follows {@code previous} stood twice before, the earlier of those two states. */
    static @Nullable GameState firstOfThree(Position position, GameState previous) {
        int seen = 0;
        GameState state = previous;
        // Nothing from before the last capture can return.
        for (int back = 1; state != null && back <= position.quietMoves(); back++) {
            if (state.position().repeats(position) && ++seen == 2) {
                return state;
            }
            state = state.previous();
        }
        return null;
    }

    /** Whether the rule set forbids this otherwise legal move for repeating a position. */
    static boolean forbid(GameState state, Move move) {
        if (state.rules().repetition() != Repetition.ILLEGAL
                || state.position().quietMoves() + 1 < SHORTEST_SPAN
                || move.isPass()
                || state.inCheck()) {
            return false;
        }
        Piece piece = state.position().pieceAt(move.from());
        return piece != null
                && !piece.kind().staysInPalace()
                && mayReturn(state, move)
                && firstOfThree(state.positionAfter(move), state) != null;
    }

    /** Asks the hashes first, which spares copying the board for most moves. */
    private static boolean mayReturn(GameState state, Move move) {
        long hash = state.position().board.hashAfterQuiet(move.code());
        GameState earlier = state;
        for (int back = 0; earlier != null && back <= state.position().quietMoves(); back++) {
            if (earlier.position().hash() == hash) {
                return true;
            }
            earlier = earlier.previous();
        }
        return false;
    }
}
