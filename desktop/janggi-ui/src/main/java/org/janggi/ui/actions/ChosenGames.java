package org.janggi.ui.actions;

import java.io.IOException;
import org.janggi.engine.game.Game;

/**
 * The games that are selected in the library. To add an item to their menu, register an {@code ActionListener} whose
 * constructor takes this type, with an {@code ActionReference} to {@link #ACTIONS}.
 */
public interface ChosenGames {
    /** The layer folder of the actions. */
    String ACTIONS = "Janggi/ChosenGames";

    /** One or more. */
    int count();

    /**
     * Reads a game with its notes. Keep it off the event thread.
     *
     * @throws IOException with the cause in the player's words
     */
    Game read(int index) throws IOException;
}
