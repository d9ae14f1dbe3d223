package org.janggi.library.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.records.Records;
import org.janggi.engine.settings.FileFailure;

/** One import. It stores games in batches, so its memory does not grow with the files. */
final class Importer {
    private static final int MOST_PROBLEMS = 1000;
    private static final int MOST_BATCH_CHARS = 8_000_000;

    private final Indexer store;
    private final Progress progress;
    private final Map<Long, String> playedByIdentity = new HashMap<>();
    private final List<IncomingGame> batch = new ArrayList<>();
    private final List<ImportReport.Problem> problems = new ArrayList<>();
    private int batchChars;
    private int imported;
    private int skipped;
    private int enriched;
    private int brokenGames;
    private int unreadableFiles;

    /** Carries a fault of the library through the reader, where it must not pass for a fault of the file. */
    private static final class StoreFailure extends RuntimeException {
        StoreFailure(IOException cause) {
            super(FileFailure.describe(cause), cause);
        }
    }

    Importer(Indexer store, Progress progress) {
        this.store = store;
        this.progress = progress;
    }

    ImportReport run(Records records, List<Path> roots) {
        boolean cancelled = false;
        String failure = null;
        try {
            store.index().played().forEach(row -> playedByIdentity.put(row.identity(), row.name()));
            try {
                new RecordFiles(progress, this::unreadable).readAll(roots, (file, in) -> read(records, file, in));
            } catch (CancellationException e) {
                cancelled = true;
            }
            flush();
        } catch (IOException e) {
            failure = FileFailure.describe(e);
        } catch (StoreFailure e) {
            failure = e.getMessage();
        }
        return new ImportReport(
                imported, skipped, enriched, brokenGames, unreadableFiles, List.copyOf(problems), cancelled, failure);
    }

    private void read(Records records, String file, InputStream in) throws IOException {
        records.read(in, entry -> {
            progress.countGame();
            if (entry instanceof RecordEntry.Read read) {
                take(IncomingGame.of(read.game()));
            } else if (entry instanceof RecordEntry.Broken broken) {
                brokenGames++;
                note(new ImportReport.Problem(file, broken.number(), broken.line(), broken.cause()));
            }
        });
    }

    private void take(IncomingGame game) {
        try {
            String played = playedByIdentity.get(game.digest().identity);
            if (played != null) {
                takePlayed(played, game);
                return;
            }
            batch.add(game);
            batchChars += game.pgn().length();
            if (batch.size() == Postings.MOST_GAMES || batchChars > MOST_BATCH_CHARS) {
                flush();
            }
        } catch (IOException e) {
            throw new StoreFailure(e);
        }
    }

    private void takePlayed(String name, IncomingGame game) throws IOException {
        boolean wasDeleted = !Files.exists(store.played().kept().resolve(name));
        store.played().setDeleted(name, false);
        boolean broughtNotes = store.played().enrich(name, game);
        if (wasDeleted) {
            imported++;
        } else {
            skipped++;
            enriched += broughtNotes ? 1 : 0;
        }
    }

    private void flush() throws IOException {
        if (batch.isEmpty()) {
            return;
        }
        ImportedGames.Added added = store.archive().add(batch);
        imported += added.added();
        skipped += batch.size() - added.added();
        enriched += added.enriched();
        Map<String, IndexedGame> digests = new HashMap<>();
        batch.forEach(game -> digests.put(game.pgn(), game.digest()));
        batch.clear();
        batchChars = 0;
        // If the index is damaged, the next batch or the closing refresh builds it anew.
        store.index().survives(() -> store.followArchive(digests, unreadable -> {}, new Progress()));
    }

    private void unreadable(String file, IOException cause) {
        unreadableFiles++;
        note(new ImportReport.Problem(file, 0, 0, FileFailure.describe(cause)));
    }

    private void note(ImportReport.Problem problem) {
        if (problems.size() < MOST_PROBLEMS) {
            problems.add(problem);
        }
    }
}
