package org.janggi.board.position;

import org.janggi.engine.rules.Piece;

/** What a click on the editor's board does. */
sealed interface Tool {
    record Place(Piece piece) implements Tool {}

    enum Hand implements Tool {
        MOVE,
        REMOVE
    }
}
