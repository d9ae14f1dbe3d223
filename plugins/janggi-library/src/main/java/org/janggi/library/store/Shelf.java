package org.janggi.library.store;

/** Whether a game is in the library. */
public enum Shelf {
    KEPT,
    /** It can be restored. */
    DELETED,
    /** Its file has vanished, or a newer entry stands for it. */
    GONE
}
