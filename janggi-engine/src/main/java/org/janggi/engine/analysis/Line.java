package org.janggi.engine.analysis;

import java.util.List;
import org.janggi.engine.rules.Move;

/** One or more legal moves in a row, and what they are worth to the side that makes the first. */
public record Line(Score score, List<Move> moves) {
    public Line {
        moves = List.copyOf(moves);
    }

    public Move move() {
        return moves.get(0);
    }
}
