package org.janggi.engine.session;

import java.io.IOException;
import org.janggi.engine.game.Game;

/** Where a game under review came from. Equal origins are the same game, so records suit it well. */
public interface Origin {

    /** A few words, such as a file's name and the game's number in it. */
    String title();

    /** Whether every edit is saved without asking. */
    default boolean savesItself() {
        return false;
    }

    /** An origin in the app's own care, to which every edit is saved without asking. */
    interface Kept extends Origin {

        @Override
        default boolean savesItself() {
            return true;
        }

        /** Called off the event thread, and again later if it fails. */
        void save(Game edited) throws IOException;

        /**
         * The form that the session calls. Override it if others can change the stored game too, and merge with
         * {@link org.janggi.engine.records.PgnMerge}.
         *
         * @param base the version from which the edit started; the same as {@code edited} for {@link Session#refresh}
         * @return what is stored now, which the session then shows: {@code edited} itself if nothing was merged
         */
        default Game save(Game base, Game edited) throws IOException {
            if (!edited.equals(base)) {
                save(edited);
            }
            return edited;
        }
    }
}
