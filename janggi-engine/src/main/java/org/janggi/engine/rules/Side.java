package org.janggi.engine.rules;

/** One of the two armies. Cho starts on ranks 1 to 4 and moves first. */
public enum Side {
    CHO,
    HAN;

    public Side opponent() {
        return this == CHO ? HAN : CHO;
    }

    int index() {
        return this == CHO ? 0 : 1;
    }
}
