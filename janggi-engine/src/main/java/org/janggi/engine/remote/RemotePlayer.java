package org.janggi.engine.remote;

import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;

/**
 * Stands for the people elsewhere, and for their referee. The session passes on what the person here asks, and changes
 * nothing until it gets a {@link Session#report}. It is called on the event thread, and must not block it.
 */
public interface RemotePlayer {
    /** Only while {@link Gathering#choosing()} is the seat here. */
    void choose(Setup setup);

    /** A move that is legal in the game last reported. To spare the player a wait, report it before it is confirmed. */
    void play(Move move);

    /** One of {@link RemoteGame#allowed()}. */
    void send(Command command);

    /** The person here has gone on to something else: release everything, and report no more. */
    void leave();
}
