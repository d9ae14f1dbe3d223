package org.janggi.ui.art;

/** What is written or drawn on the pieces. */
public enum PieceFace {
    HANJA,
    HANGUL,
    PICTURES
}
