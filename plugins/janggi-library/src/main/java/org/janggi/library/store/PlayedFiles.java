package org.janggi.library.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.janggi.engine.settings.AtomicFiles;
import org.openide.util.NbBundle.Messages;

/** The games played here. A deleted one waits in a folder of its own. */
@Messages({
    "# {0} - a file",
    "# {1} - a folder",
    "cannotMove={0} cannot be moved to {1}. The disk may be full or read-only."
})
record PlayedFiles(Path kept, Path deleted) {
    /** @param stamp changes whenever the file does */
    record Found(Path file, GameStatus status, String stamp) {}

    /** Each file by its name, and so the oldest first. */
    Map<String, Found> list() throws IOException {
        Map<String, Found> found = new TreeMap<>();
        list(deleted, GameStatus.DELETED, found);
        list(kept, GameStatus.KEPT, found);
        return found;
    }

    void setDeleted(String name, boolean delete) throws IOException {
        Path from = (delete ? kept : deleted).resolve(name);
        Path folder = delete ? deleted : kept;
        try {
            if (Files.exists(from)) {
                Files.createDirectories(folder);
                // A review that is still open writes its game anew, so the newer copy is always the one in games/.
                if (delete || !Files.exists(kept.resolve(name))) {
                    Files.move(from, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        } catch (IOException e) {
            throw new IOException(Bundle.cannotMove(from, folder), e);
        }
    }

    /** Adds a duplicate's notes to a game, and says whether there were any new ones. */
    boolean enrich(String name, IncomingGame duplicate) throws IOException {
        Path file = kept.resolve(name);
        Optional<String> both = duplicate.addedTo(Files.readString(file));
        if (both.isPresent()) {
            AtomicFiles.replace(file, out -> out.write(both.get().getBytes(UTF_8)));
        }
        return both.isPresent();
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
