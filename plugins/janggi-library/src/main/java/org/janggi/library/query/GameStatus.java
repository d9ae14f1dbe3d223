package org.janggi.library.query;

/** Whether a game is in the library. */
public enum GameStatus {
    KEPT,
    /** It can be restored. */
    DELETED,
    /** Its file has vanished, or a newer entry stands for it. */
    GONE
}
