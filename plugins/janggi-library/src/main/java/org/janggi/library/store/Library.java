package org.janggi.library.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.Records;
import org.janggi.engine.rules.Position;
import org.janggi.engine.session.Origin;
import org.janggi.engine.settings.AtomicFiles;
import org.openide.util.NbBundle.Messages;

/**
 * The games played here and the games imported. Every method but {@link #catalogue} may be slow. Several threads, and
 * several instances of the app, may use one library at once.
 */
@Messages({
    "# {0} - a file", "missingFile={0} does not exist.",
    "# {0} - a file", "deniedFile=There is no permission to use {0}.",
    "# {0} - a folder", "ownFolder={0} belongs to the library. Choose another folder."
})
public final class Library {
    @FunctionalInterface
    public interface Task {
        void run() throws IOException;
    }

    /** A game, and the origin that saves its notes. */
    public record Opened(Origin origin, Game game) {
        /** Where the main line first reaches a position or its mirror image; else the start. */
        public Cursor cursorAt(Position position) {
            long wanted = PositionKey.of(position).hash();
            long[] positions = new IndexedGame(game).positions;
            return Cursor.mainLine(IntStream.range(0, positions.length)
                    .filter(move -> positions[move] == wanted)
                    .findFirst()
                    .orElse(0));
        }
    }

    private final Path folder;
    private final ImportedGames archive;
    private final PlayedFiles played;
    private final Index index;
    private final Indexer indexer;
    private volatile GameCatalogue catalogue = GameCatalogue.EMPTY;

    /** Touches no file yet. */
    public Library(Path folder, Path playedGames) {
        this.folder = folder.toAbsolutePath();
        archive = new ImportedGames(this.folder.resolve("imported.db"));
        played = new PlayedFiles(playedGames, folder.resolve("deleted"));
        index = new Index(this.folder);
        indexer = new Indexer(archive, played, index);
    }

    /** A failure in the player's words. */
    public static String causeOf(Throwable failure) {
        String words = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        if (failure instanceof NoSuchFileException) {
            return Bundle.missingFile(words);
        }
        return failure instanceof AccessDeniedException ? Bundle.deniedFile(words) : words;
    }

    /** The games as of the last {@link #refresh}. */
    public GameCatalogue catalogue() {
        return catalogue;
    }

    /**
     * Catches up with every change, by whomever, and rebuilds a missing or damaged index.
     *
     * @return a sentence for each game that cannot be read
     */
    public synchronized List<String> refresh() throws IOException {
        List<String> trouble = new ArrayList<>();
        Task catchUp = () -> {
            trouble.clear();
            try {
                indexer.followArchive(Map.of(), trouble::add);
                indexer.followPlayed(trouble::add);
            } finally {
                // On a full or read-only disk, the games indexed so far are still worth showing.
                catalogue = index.load(catalogue);
            }
        };
        if (!index.survives(catchUp)) {
            catchUp.run();
        }
        return trouble;
    }

    public Exploration explore(Position position) throws IOException {
        List<Exploration> found = new ArrayList<>();
        if (index.survives(() -> index.explore(catalogue, position).ifPresent(found::add)) && !found.isEmpty()) {
            return found.get(0);
        }
        refresh();
        return index.explore(catalogue, position).orElse(Exploration.NONE);
    }

    /** Imports files and whole folders. They are in the catalogue after the next {@link #refresh}. */
    public ImportReport importAll(Records records, List<Path> roots, Progress progress) throws IOException {
        refresh();
        return new Importer(indexer, progress).run(records, roots);
    }

    /**
     * Writes every game that is not deleted, from the stored games themselves and not from the index.
     *
     * @throws CancellationException if cancelled, leaving the file as it was
     */
    public void export(Path file, Progress progress) throws IOException {
        Path target = file.toAbsolutePath().normalize();
        for (Path own : List.of(folder, played.kept().toAbsolutePath())) {
            if (target.startsWith(own.normalize())) {
                throw new IOException(Bundle.ownFolder(own));
            }
        }
        int total = catalogue.count(GameStatus.KEPT);
        AtomicFiles.replace(file, out -> {
            for (PlayedFiles.Found found : played.list().values()) {
                if (found.status() == GameStatus.KEPT) {
                    write(Files.readAllBytes(found.file()), out, progress, total);
                }
            }
            List<ImportedGames.Stored> page = archive.keptAfter(0);
            while (!page.isEmpty()) {
                for (ImportedGames.Stored game : page) {
                    write(game.pgn().getBytes(UTF_8), out, progress, total);
                }
                page = archive.keptAfter(page.get(page.size() - 1).id());
            }
        });
    }

    /** @param onSave is told of each edit that is saved to an imported game */
    public Opened open(GameSource source, Function<Path, Origin> originOfPlayed, Runnable onSave) throws IOException {
        if (source instanceof GameSource.Imported imported) {
            String pgn = archive.pgn(imported.id());
            return new Opened(new ImportedOrigin(archive, imported.id(), pgn, onSave), Pgn.read(pgn));
        }
        Path file = played.kept().resolve(((GameSource.Played) source).name());
        return new Opened(originOfPlayed.apply(file), Pgn.read(Files.readString(file)));
    }

    /** Deletes or restores games. */
    public void setDeleted(List<GameSource> games, boolean deleted) throws IOException {
        List<Long> ids = new ArrayList<>();
        for (GameSource source : games) {
            if (source instanceof GameSource.Imported imported) {
                ids.add(imported.id());
            } else if (source instanceof GameSource.Played file) {
                played.setDeleted(file.name(), deleted);
            }
        }
        archive.setDeleted(ids, deleted);
    }

    private static void write(byte[] pgn, OutputStream out, Progress progress, int total) throws IOException {
        progress.countGame();
        progress.reach(progress.games(), total);
        out.write(pgn);
        out.write('\n');
    }
}
