package org.janggi.engine.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;
import org.openide.util.NbBundle;

/** Copies of edits to a player's own files, which the app saves only when asked, so that a crash does not cost them. */
final class Drafts {
    private static final Logger LOG = Logger.getLogger(Drafts.class.getName());
    private static final String TITLE = "JanggiDraftOf";

    /** A draft from before a restart. */
    record Recovered(String fileName, String formerTitle) implements Origin {
        @Override
        public String title() {
            return NbBundle.getMessage(Drafts.class, "recovered", formerTitle);
        }
    }

    private Drafts() {}

    static void write(Path file, Study study) throws IOException {
        Map<String, String> tags = new LinkedHashMap<>(study.game().tags());
        tags.put(
                TITLE,
                study.origin() instanceof Recovered draft
                        ? draft.formerTitle()
                        : study.origin().title());
        TextFiles.write(file, Pgn.write(study.game().withTags(tags)));
    }

    /** A draft that cannot be read stays where it is. */
    static Map<Recovered, Game> readAll(Path folder) throws IOException {
        Map<Recovered, Game> drafts = new LinkedHashMap<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.pgn")) {
                files.forEach(file -> read(file, drafts));
            }
        }
        return drafts;
    }

    private static void read(Path file, Map<Recovered, Game> drafts) {
        try {
            Game stored = Pgn.read(TextFiles.read(file));
            Map<String, String> tags = new LinkedHashMap<>(stored.tags());
            tags.remove(TITLE);
            drafts.put(new Recovered(String.valueOf(file.getFileName()), stored.tag(TITLE)), stored.withTags(tags));
        } catch (IOException e) {
            LOG.log(Level.INFO, "Cannot read the draft {0}: {1}", new Object[] {file, e.getMessage()});
        }
    }
}
