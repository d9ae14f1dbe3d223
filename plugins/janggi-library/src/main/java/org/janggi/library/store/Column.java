package org.janggi.library.store;

/** What games can be sorted by. */
public enum Column {
    DATE,
    CHO,
    HAN,
    RESULT,
    EVENT,
    CHO_SETUP,
    HAN_SETUP,
    MOVES
}
