package org.janggi.tactics.causes;

import java.util.Locale;

/** The kinds of reason for which a move is bad, in the order in which they are looked for. */
public enum Cause {
    MATE,
    /** The reply takes a piece for nothing. */
    HANGING,
    FORK,
    /** A pin or a skewer. */
    PIN,
    DISCOVERY,
    TRAPPED,
    TRADE,
    /** A piece is lost within a few moves, by none of the patterns above. */
    MATERIAL,
    POSITION;

    /** The word for scripts and files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
