package org.janggi.engine.records;

import org.janggi.engine.game.Game;
import org.jspecify.annotations.Nullable;

/** One game of a file: read whole, or broken. */
public sealed interface RecordEntry {

    /** Its place in the file, from 1. */
    int number();

    record Read(int number, Game game) implements RecordEntry {}

    /**
     * @param line where the fault is, from 1
     * @param partial if the fault is a wrong move, the game before it: it has no result, and a last comment that says
     *     why it stops. It must never be saved over the record.
     */
    record Broken(
            int number, int line, String cause, @Nullable Game partial) implements RecordEntry {
        public Broken(int number, int line, String cause) {
            this(number, line, cause, null);
        }
    }
}
