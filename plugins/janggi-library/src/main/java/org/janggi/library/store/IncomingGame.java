package org.janggi.library.store;

import java.io.IOException;
import java.util.Optional;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;

/** A game on its way into the library. */
record IncomingGame(String pgn, IndexedGame digest) {
    static IncomingGame of(Game game) {
        return new IncomingGame(Pgn.write(game), new IndexedGame(game, null));
    }

    /** The stored copy of this game with what this one adds, unless it adds nothing. */
    Optional<String> addedTo(String stored) throws IOException {
        if (stored.equals(pgn)) {
            return Optional.empty();
        }
        return Optional.of(Pgn.write(Pgn.read(stored).joinedWith(Pgn.read(pgn))))
                .filter(both -> !both.equals(stored));
    }
}
