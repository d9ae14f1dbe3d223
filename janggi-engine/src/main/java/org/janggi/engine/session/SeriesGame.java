package org.janggi.engine.session;

import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Side;

/**
 * A game finished since the app was opened.
 *
 * @param number its place in the series, from 1
 * @param origin where it is kept
 */
public record SeriesGame(int number, Game game, Participant cho, Participant han, Origin origin) {

    public Participant participant(Side side) {
        return side == Side.CHO ? cho : han;
    }

    public Outcome outcome() {
        return game.outcome().orElseThrow();
    }
}
