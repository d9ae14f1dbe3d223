package org.janggi.library.store;

import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Side;

public enum Result {
    CHO_WON,
    DRAW,
    HAN_WON,
    UNFINISHED;

    static Result of(Game game) {
        return game.outcome()
                .map(outcome -> outcome.winner() == null ? DRAW : outcome.winner() == Side.CHO ? CHO_WON : HAN_WON)
                .orElse(UNFINISHED);
    }
}
