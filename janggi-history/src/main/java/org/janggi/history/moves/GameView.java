package org.janggi.history.moves;

import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.session.Snapshot;

/**
 * What History shows of a snapshot.
 *
 * @param movesOnly in an exercise, where a mark, a comment or a variation could give the answer away
 */
record GameView(Game game, Cursor cursor, boolean movesOnly) {
    static GameView of(Snapshot snapshot) {
        return new GameView(
                snapshot.game(), snapshot.cursor(), snapshot.exercise().isPresent());
    }
}
