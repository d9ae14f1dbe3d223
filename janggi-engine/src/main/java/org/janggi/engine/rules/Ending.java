package org.janggi.engine.rules;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Why a game ended. */
public enum Ending {
    GENERAL_CAPTURED,
    BIKJANG,
    TWO_PASSES,
    CHECKMATE,
    NO_MOVES,
    MOVE_LIMIT,
    REPETITION,
    PERPETUAL_CHECK,
    RESIGNED,
    AGREED,
    TIME,
    ABANDONED,
    /** A record names the result, and no reason that is known here. */
    UNSTATED,
    /** A count, because a side had {@linkplain RuleSet#lowPoints() few points} left. */
    LOW_POINTS;

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

    public static Optional<Ending> ofId(String id) {
        return Arrays.stream(values()).filter(ending -> ending.id().equals(id)).findFirst();
    }

    /** The word in files and messages, such as {@code general-captured}. */
    public String id() {
        return this == UNSTATED ? "-" : word;
    }
}
