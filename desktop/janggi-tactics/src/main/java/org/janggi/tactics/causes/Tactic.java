package org.janggi.tactics.causes;

import java.util.List;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;

/**
 * How a line wins something for the side that begins it. The {@link Motif} says what each piece does.
 *
 * @param target the piece at stake
 * @param other a third piece, or the target again where the motif has none
 * @param start the index of the move in the line that makes the pattern
 * @param line the moves until the gain is in hand
 */
public record Tactic(Motif motif, PieceAt attacker, PieceAt target, PieceAt other, int start, List<Move> line) {
    public Tactic {
        line = List.copyOf(line);
    }

    /** How many of the line's moves are the winner's. */
    public int winnersMoves() {
        return (line.size() + 1) / 2;
    }

    /** The points of the piece at stake, with a general above all others. */
    public int stake() {
        return target.worth();
    }

    /** Whether it is a mate, or rests only on the first moves of its line, which an engine has searched well. */
    public boolean isShort() {
        return motif.cause() == Cause.MATE || line.size() <= Prover.SURE || isPlain();
    }

    /** Whether the first move takes a piece, or makes the pattern that wins it. A soldier is too little. */
    boolean isPlain() {
        return start == 0
                && motif.cause() != Cause.MATERIAL
                && motif.cause() != Cause.TRADE
                && target.kind() != PieceKind.SOLDIER;
    }
}
