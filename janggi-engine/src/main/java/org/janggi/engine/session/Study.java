package org.janggi.engine.session;

import org.janggi.engine.game.Game;

/** A game that is open for review. The engine alone implements it. */
public interface Study {

    Origin origin();

    /** The game with all its edits. */
    Game game();

    /** The game as its origin holds it. */
    Game saved();

    default boolean isModified() {
        return !game().equals(saved());
    }
}
