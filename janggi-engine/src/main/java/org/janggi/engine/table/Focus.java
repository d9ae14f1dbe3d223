package org.janggi.engine.table;

import org.janggi.engine.game.Cursor;

/** What is on view. */
sealed interface Focus permits Focus.Present, Focus.Past, OpenStudy {

    /** The setup, the running game's last position or its result. */
    enum Present implements Focus {
        NOW
    }

    /** An earlier position of the running game. */
    record Past(Cursor cursor) implements Focus {}
}
