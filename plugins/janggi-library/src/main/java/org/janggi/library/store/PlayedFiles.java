package org.janggi.library.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.PlayedGames;
import org.janggi.engine.settings.AtomicFiles;
import org.janggi.library.query.GameStatus;
import org.openide.util.NbBundle.Messages;

/** The games played here. A deleted one waits in a folder of its own. */
@Messages({
    "# {0} - a file",
    "# {1} - a folder",
    "cannotMove={0} cannot be moved to {1}. The disk may be full or read-only."
})
record PlayedFiles(PlayedGames games, Path deleted) {
    /** @param stamp changes whenever the file does */
    record Found(Path file, GameStatus status, String stamp) {}

    Path kept() {
        return games.folder();
    }

    /** The game, whether it is deleted or not. */
    Game read(String name) throws IOException {
        Path file = kept().resolve(name);
        return games.read(Files.exists(file) || !Files.exists(deleted.resolve(name)) ? file : deleted.resolve(name));
    }

    /** Each file by its name, and so the oldest first. */
    Map<String, Found> list() throws IOException {
        Map<String, Found> found = new TreeMap<>();
        list(deleted, GameStatus.DELETED, found);
        list(kept(), GameStatus.KEPT, found);
        return found;
    }

    void setDeleted(String name, boolean delete) throws IOException {
        Path from = (delete ? kept() : deleted).resolve(name);
        Path folder = delete ? deleted : kept();
        try {
            games.locked(() -> {
                // A review that is still open writes its game anew, so the newer copy is always the one in games/.
                if (Files.exists(from) && (delete || !Files.exists(kept().resolve(name)))) {
                    Files.createDirectories(folder);
                    AtomicFiles.move(from, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
                }
            });
        } catch (IOException e) {
            throw new IOException(Bundle.cannotMove(from, folder), e);
        }
    }

    void erase(String name) throws IOException {
        games.locked(() -> AtomicFiles.delete(deleted.resolve(name)));
    }

    /** Adds a duplicate's notes to a game, and says whether there were any new ones. */
    boolean enrich(String name, IncomingGame duplicate) throws IOException {
        Game theirs = Pgn.read(duplicate.pgn());
        return games.update(kept().resolve(name), stored -> stored.joinedWith(theirs));
    }

    private static void list(Path folder, GameStatus status, Map<String, Found> found) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        try (Stream<Path> files = Files.list(folder)) {
            files.map(Path::toFile)
                    .filter(file -> file.getName().endsWith(".pgn") && file.isFile())
                    .forEach(file -> found.put(
                            file.getName(),
                            new Found(
                                    file.toPath(), status, status + " " + file.lastModified() + " " + file.length())));
        }
    }
}
