package org.janggi.files.read;

/** What a list keeps of a game: a few short words, and no moves. */
public sealed interface Row {
    Place place();

    record Summary(Place place, String cho, String han, String event, String date, String result) implements Row {}

    /** @param message names the game's number, the line and the cause */
    record Fault(Place place, String message) implements Row {}
}
