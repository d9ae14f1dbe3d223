package org.janggi.engine.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.janggi.engine.game.Game;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Subscription;

/** The games played here: one PGN file each. Find it in the default Lookup. The engine alone implements it. */
public interface PlayedGames {

    /** The data folder's {@code games}, which may not exist yet. */
    Path folder();

    /** The origin under which to open one of its files, so that notes are saved to it. */
    Origin originOf(Path file);

    /** Tells the watcher, off the event thread, of each file that has just been written. */
    Subscription watch(Consumer<Path> watcher);

    /** @throws IOException with the cause in the player's words, if the file is damaged */
    Game read(Path file) throws IOException;

    /**
     * Changes the game in one of its files, under the lock. If that game is open, the screen follows. Call it off the
     * event thread.
     *
     * @return false if the change made no difference
     */
    boolean update(Path file, UnaryOperator<Game> change) throws IOException;

    /** Moves or deletes files while no other thread or instance of the app writes any game. */
    void locked(FileWork work) throws IOException;

    @FunctionalInterface
    interface FileWork {
        void run() throws IOException;
    }
}
