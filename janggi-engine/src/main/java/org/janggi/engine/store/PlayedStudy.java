package org.janggi.engine.store;

import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.session.Study;
import org.janggi.engine.table.PlayedFile;
import org.jspecify.annotations.Nullable;

/** Saves the edits of a game played here, without writing over what an import or another instance has added. */
final class PlayedStudy {
    private static final Logger LOG = Logger.getLogger(PlayedStudy.class.getName());

    private final GamesFolder games;
    private final PlayedFile file;
    private String lastWritten = "";
    /** What was stored meanwhile. The study knows nothing of it until it is opened again, so each save adds it. */
    private @Nullable Game theirs;

    PlayedStudy(GamesFolder games, PlayedFile file) {
        this.games = games;
        this.file = file;
    }

    void save(Study study) throws IOException {
        lookForAdditions(study.saved());
        Game both = theirs == null ? study.game() : study.game().joinedWith(theirs);
        games.write(file, both);
        lastWritten = Pgn.write(both);
    }

    private void lookForAdditions(Game known) {
        try {
            String text = games.read(file);
            Game stored = Pgn.read(text);
            String knownText = Pgn.write(known);
            if (knownText.equals(text) || knownText.equals(Pgn.write(stored))) {
                theirs = null;
            } else if (!text.equals(lastWritten) && stored.startPosition().equals(known.startPosition())) {
                theirs = stored;
            }
        } catch (IOException missingOrDamaged) {
            LOG.log(Level.FINE, "The game is written anew", missingOrDamaged);
        }
    }
}
