package org.janggi.library.store;

import java.io.IOException;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.session.Origin;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** An imported game under review. Its edits are saved to the archive as they are made. */
@Messages("libraryGame=From the library")
final class ImportedOrigin implements Origin.Kept {
    private final ImportedGames archive;
    private final long id;
    private final Runnable onSave;
    private String lastSeen;
    /** What an import or another instance stored meanwhile. The review knows nothing of it, so each save adds it. */
    private @Nullable Game theirs;

    ImportedOrigin(ImportedGames archive, long id, String pgn, Runnable onSave) {
        this.archive = archive;
        this.id = id;
        this.onSave = onSave;
        lastSeen = pgn;
    }

    @Override
    public String title() {
        return Bundle.libraryGame();
    }

    @Override
    public synchronized void save(Game edited) throws IOException {
        lastSeen = archive.edit(id, stored -> {
            if (!stored.equals(lastSeen)) {
                theirs = Pgn.read(stored);
            }
            return theirs == null ? edited : edited.joinedWith(theirs);
        });
        onSave.run();
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof ImportedOrigin other && id == other.id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }
}
