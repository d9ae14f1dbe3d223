package org.janggi.engine.session;

import java.util.Optional;
import java.util.function.Consumer;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Refusal;

/**
 * The one thing in the app that changes. Find it in the default Lookup, and call it on the event thread only. The
 * engine alone implements it, and may add methods.
 */
public interface Session {

    Snapshot snapshot();

    /** Gives the watcher the snapshot now, and each later one. */
    Subscription watch(Consumer<Snapshot> watcher);

    /** Starts a game, in place of any that is running. */
    void start(GamePlan plan);

    /** Plays a move for a person at this screen, or says why not. */
    Optional<Refusal> play(Move move);

    /** Carries out a command if the snapshot {@linkplain Snapshot#allows allows} it. */
    void send(Command command);

    /** Shows another position of the game on view, which stays as it is. */
    void show(Cursor cursor);

    /** Shows a game of the series. A running game waits for {@link Command#RETURN}. */
    void review(SeriesGame game);
}
