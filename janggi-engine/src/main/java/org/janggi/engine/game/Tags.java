package org.janggi.engine.game;

import org.janggi.engine.rules.Side;

/** The names of a game's usual details. They are PGN's, whatever format the game came from. */
public final class Tags {
    public static final String EVENT = "Event";
    public static final String SITE = "Site";

    /** Free text, kept as it was written. */
    public static final String DATE = "Date";

    /** The local time at which the game began, as {@code 14:05:00}. */
    public static final String TIME = "Time";

    public static final String ROUND = "Round";
    public static final String CHO = "White";
    public static final String HAN = "Black";
    public static final String TIME_CONTROL = "TimeControl";

    /** In a game played here against the computer or online, the side of the person here: {@code cho} or {@code han}. */
    public static final String SEAT = "JanggiSeat";

    private Tags() {}

    public static String player(Side side) {
        return side == Side.CHO ? CHO : HAN;
    }
}
