package org.janggi.computer.analysis;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.rules.GameState;

/** An engine. It does one search at a time, on the caller's thread. */
public interface Analyst extends AutoCloseable {
    /**
     * @param stop asked often, from any thread; once it says yes, the best so far is returned
     * @param progress hears of each better report
     * @throws IOException if an external engine fails, with the cause in the player's words
     */
    Report analyse(GameState state, SearchLimits limits, BooleanSupplier stop, Consumer<Report> progress)
            throws IOException;

    /** Ends any process or thread of its own. */
    @Override
    void close();
}
