package org.janggi.engine.table;

import org.janggi.engine.game.Cursor;
import org.janggi.engine.session.SeriesGame;

/** What is on view. */
sealed interface Focus {
    Focus PRESENT = new Present();

    /** The setup, the running game's last position or its result. */
    record Present() implements Focus {}

    /** An earlier position of the running game. */
    record Past(Cursor cursor) implements Focus {}

    /** A finished game. */
    record Study(SeriesGame entry, Cursor cursor) implements Focus {}
}
