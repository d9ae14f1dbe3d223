package org.janggi.library.query;

/** Where a game of the library is kept. */
public sealed interface GameSource {
    /** A row of the archive. */
    record Imported(long id) implements GameSource {}

    /** A file in {@code games/}. */
    record Played(String name) implements GameSource {}
}
