package org.janggi.engine.session;

import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Side;

/**
 * A position to find a move in. It is never saved, never counts in the series, and leaves a running game waiting.
 *
 * @param source the only source whose {@linkplain Session#suggest suggestions} are drawn, so that none gives the answer
 * @param game the moves that lead to the position. Views show all of it, so it must not hold the answer
 * @param solver the side that the person here moves
 * @param guided whether the board names every piece and marks destinations, whatever the player has chosen
 */
public record Exercise(String source, String title, Game game, Side solver, boolean guided) {
    public Exercise(String source, String title, Game game, Side solver) {
        this(source, title, game, solver, false);
    }
}
