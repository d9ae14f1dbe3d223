package org.janggi.board.sound;

/** What there is to hear. */
public enum Sound {
    MOVE,
    CAPTURE,
    CHECK,
    END
}
