package org.janggi.engine.table;

import org.janggi.engine.game.Cursor;

/** What is on view. */
sealed interface OnView permits OnView.Present, OnView.Past, OpenStudy {

    /** The setup, the running game's last position or its result. */
    enum Present implements OnView {
        NOW
    }

    /** An earlier position of the running game. */
    record Past(Cursor cursor) implements OnView {}
}
