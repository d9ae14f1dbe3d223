package org.janggi.library.store;

import org.janggi.engine.rules.Setup;
import org.jspecify.annotations.Nullable;

/**
 * Which games to list. An empty text or a null lets every game through.
 *
 * @param player part of either player's name
 * @param until the last year, month or day to include
 */
public record Filter(
        GameStatus status,
        String player,
        String event,
        @Nullable Day from,
        @Nullable Day until,
        @Nullable Result result,
        @Nullable Setup choSetup,
        @Nullable Setup hanSetup) {
    public static Filter all(GameStatus status) {
        return new Filter(status, "", "", null, null, null, null, null);
    }
}
