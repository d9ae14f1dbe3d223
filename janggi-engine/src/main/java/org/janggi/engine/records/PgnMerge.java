package org.janggi.engine.records;

import java.io.IOException;
import org.janggi.engine.game.Game;

/** Saves an edit to a stored game without losing what an import or another instance has stored meanwhile. */
public final class PgnMerge {
    private PgnMerge() {}

    /**
     * The game to store: {@code edited} itself, unless the stored game has changed since {@code base}.
     *
     * @param base the version from which the edit started
     * @throws IOException if the stored text is damaged
     */
    public static Game merge(Game base, Game edited, String stored) throws IOException {
        String known = Pgn.write(base);
        if (known.equals(stored)) {
            return edited;
        }
        Game theirs = Pgn.read(stored);
        // The base is read back too, so that a comment which PGN spells otherwise does not look like their edit.
        return theirs.startPosition().equals(edited.startPosition())
                ? edited.mergedWith(theirs, Pgn.read(known))
                : edited;
    }
}
