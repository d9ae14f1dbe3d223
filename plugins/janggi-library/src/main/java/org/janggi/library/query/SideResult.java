package org.janggi.library.query;

import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** How a game ended for one side. */
public enum SideResult {
    WIN,
    DRAW,
    LOSS,
    UNFINISHED;

    public static SideResult of(@Nullable Outcome outcome, Side side) {
        if (outcome == null) {
            return UNFINISHED;
        }
        return outcome.winner() == null ? DRAW : outcome.winner() == side ? WIN : LOSS;
    }
}
