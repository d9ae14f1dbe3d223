package org.janggi.engine.records;

import org.janggi.engine.game.Game;

/** One game of a file: read whole, or not at all. */
public sealed interface RecordEntry {

    /** Its place in the file, from 1. */
    int number();

    record Read(int number, Game game) implements RecordEntry {}

    /** @param line where the fault is, from 1 */
    record Broken(int number, int line, String cause) implements RecordEntry {}
}
