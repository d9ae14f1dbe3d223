package org.janggi.engine.rules;

import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner null for a draw
 * @param onPoints whether a count of the pieces left decided it
 */
public record Outcome(@Nullable Side winner, Ending ending, boolean onPoints) {

    public static Outcome win(Side winner, Ending ending) {
        return new Outcome(winner, ending, false);
    }

    public static Outcome draw(Ending ending) {
        return new Outcome(null, ending, false);
    }

    /** {@code 1-0} (Cho won), {@code 0-1} or {@code 1/2-1/2}. */
    public String score() {
        if (winner == null) {
            return "1/2-1/2";
        }
        return winner == Side.CHO ? "1-0" : "0-1";
    }
}
