package org.janggi.tactics.exercise;

import java.util.List;
import org.janggi.engine.rules.Move;

/** What a {@link Judge} says of a move that is not the solution's. All its moves are legal in a row. */
public sealed interface Verdict {
    /** @param rest what is left to play, from the opponent's reply on. Once it has been played, the problem is solved */
    record Right(List<Move> rest) implements Verdict {}

    /**
     * @param refutation played on the board before the move is taken back, the opponent's reply first. It may be empty
     * @param reason for the player. It may be empty
     */
    record Wrong(List<Move> refutation, String reason) implements Verdict {}

    /** The move is taken back, and does not count as a wrong try. */
    record Undecided(String cause) implements Verdict {}
}
