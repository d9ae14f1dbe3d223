package org.janggi.ui.actions;

import java.util.Optional;
import org.janggi.engine.session.Origin;

/** A list from which games are opened. <i>Next game</i> follows the one in the default Lookup that opened the game on view. */
public interface GameSequence {

    boolean hasOpened(Origin origin);

    /** What opens the next game (1) or the previous one (-1), if there is one. */
    Optional<Runnable> step(int step);
}
