package org.janggi.rooms.server;

import org.janggi.engine.rules.Side;

/** What one player has asked of the other. */
record Offer(Kind kind, Side by) {
    enum Kind {
        DRAW,
        TAKE_BACK,
        REMATCH
    }
}
