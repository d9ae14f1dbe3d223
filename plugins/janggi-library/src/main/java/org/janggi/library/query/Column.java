package org.janggi.library.query;

/** What games can be sorted by. */
public enum Column {
    DATE,
    CHO,
    HAN,
    RESULT,
    OPENING,
    EVENT,
    CHO_SETUP,
    HAN_SETUP,
    MOVES
}
