package org.janggi.files.read;

/** What a list keeps of a game: a few short words, and no moves. */
public sealed interface Row {
    RecordLocation location();

    record Summary(RecordLocation location, String cho, String han, String event, String date, String result)
            implements Row {}

    /** @param message names the game's number, the line and the cause */
    record Fault(RecordLocation location, String message) implements Row {}
}
