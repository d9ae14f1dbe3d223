package org.janggi.engine.session;

import org.janggi.engine.rules.Side;

/** Something that one side asks of the other. It lapses with the next move. */
public record Proposal(Side from, Kind kind) {
    public enum Kind {
        DRAW,
        TAKE_BACK,
        REMATCH
    }
}
