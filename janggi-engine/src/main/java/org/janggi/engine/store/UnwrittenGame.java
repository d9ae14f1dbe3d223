package org.janggi.engine.store;

import org.janggi.engine.game.Game;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;
import org.janggi.engine.state.Match;
import org.jspecify.annotations.Nullable;

/** A game that is on its way to the disk. */
record UnwrittenGame(Origin origin, Game game, Game saved) implements Study {
    /** Null for a game without a move or a result, whose loss costs nothing. */
    static @Nullable Study of(Match match) {
        Game game = match.record();
        return match.isRunning() && game.end().moveCount() == 0
                ? null
                : new UnwrittenGame(match.file(), game, Game.start(game.rules(), game.startPosition()));
    }
}
