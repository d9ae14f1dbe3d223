package org.janggi.engine.analysis;

import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;

/**
 * Finds the best moves for Analysis and the Coach. Register it with {@code @ServiceProvider}. The first one in the
 * Lookup is used, and the bundled one is at position 1000.
 */
public interface Analyser {
    /** The engine's name, to be shown as plain text. */
    String name();

    /** Called off the event thread. Several may be open at once, and whoever opens one closes it. */
    Searcher open() throws IOException;

    /** Does one search at a time, on the caller's thread. */
    interface Searcher extends AutoCloseable {
        /**
         * @param stop to be asked often; once it says yes, the best so far is returned
         * @param progress hears of each better report
         * @throws IOException if the engine fails, with the cause in the player's words
         */
        Report search(Request request, BooleanSupplier stop, Consumer<Report> progress) throws IOException;

        /** Ends any process or thread of its own. */
        @Override
        default void close() {}
    }

    /**
     * A search ends at the first of its three limits.
     *
     * @param depth in moves of either side
     * @param lines how many of the best moves to report
     * @param only the moves to choose from, or none for all
     */
    record Request(GameState state, int depth, long nodes, long millis, int lines, List<Move> only) {
        public Request {
            only = List.copyOf(only);
        }
    }
}
