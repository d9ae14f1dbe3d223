package org.janggi.library.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.LongStream;
import org.janggi.engine.settings.AtomicFiles;

/** A copy of the imported games that SQLite makes, and the repair of a damaged library with or without it. */
public final class Backup {
    /** @param games deleted ones included */
    public record Contents(int games, Instant made) {}

    private final ImportedGames archive;
    private final Path file;
    private final ImportedGames copy;

    Backup(ImportedGames archive) {
        this.archive = archive;
        file = archive.database.file().resolveSibling("imported-backup.db");
        copy = new ImportedGames(file);
    }

    /** Nothing if there is no backup that could be restored. */
    public Optional<Contents> contents() throws IOException {
        try {
            if (copy.lastId() == 0) {
                return Optional.empty();
            }
            copy.database.check();
            return Optional.of(
                    new Contents(copy.count(), Files.getLastModifiedTime(file).toInstant()));
        } catch (DamagedException e) {
            return Optional.empty();
        }
    }

    /**
     * Brings the backup up to date, unless it is younger than an age.
     *
     * @return whether a new copy was made
     * @throws DamagedException if the games are damaged; the backup then stays as it is
     */
    public synchronized boolean update(Duration age) throws IOException {
        // A backup dated far ahead, by a clock that was wrong, must not count as young until that date.
        boolean young = Math.abs(System.currentTimeMillis() - file.toFile().lastModified()) < age.toMillis();
        if (young || archive.lastId() == 0) {
            return false;
        }
        ImportedGames.Revision saved = savedRevision();
        if (saved.equals(archive.latest())) {
            return false;
        }
        archive.database.check();
        Path draft = draft();
        try {
            archive.database.maintain("VACUUM INTO ?", draft.toString());
            if (!archive.wentThrough(saved)) {
                // Another file was put in the library's place, so the backup may be the only copy of some games.
                setAside(file);
            }
            AtomicFiles.move(draft, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } finally {
            AtomicFiles.delete(draft);
        }
    }

    /**
     * Makes a sound file of the games that can still be read, on top of the backup if that is wanted. The damaged file is
     * kept under another name, and so is a backup that is not used.
     *
     * @param lastId ids up to this one are not given out again, since a lost game may still be open under its id
     */
    synchronized void repair(boolean fromBackup, long lastId, Progress progress) throws IOException {
        Path damaged = archive.database.file();
        Path draft = draft();
        try {
            if (fromBackup) {
                Files.copy(file, draft);
            }
            ImportedGames repaired = new ImportedGames(draft);
            long revision = repaired.latest().number();
            if (archive.database.exists()) {
                try (SalvagedRows rows = SalvagedRows.scan(damaged, revision, progress)) {
                    restore(rows, repaired, progress);
                }
            }
            fillGaps(repaired, lastId);
            if (!fromBackup) {
                setAside(file);
            }
            setAside(damaged);
            archive.database.delete();
            AtomicFiles.move(draft, damaged);
        } finally {
            AtomicFiles.delete(draft);
        }
    }

    /** A lost game leaves an erased row, so that ids have no gaps. */
    private static void fillGaps(ImportedGames repaired, long lastId) throws IOException {
        List<ImportedGames.Stored> gaps = LongStream.rangeClosed(repaired.lastId() + 1, lastId)
                .mapToObj(id -> new ImportedGames.Stored(id, true, ""))
                .toList();
        for (List<ImportedGames.Stored> some : ImportedGames.inBatches(gaps)) {
            repaired.restore(some);
        }
    }

    private static void restore(SalvagedRows rows, ImportedGames repaired, Progress progress) throws IOException {
        fillGaps(repaired, rows.lastId());
        for (List<Long> some : ImportedGames.inBatches(rows.ids())) {
            progress.reach(some.get(0), rows.lastId());
            repaired.restore(rows.rows(some));
        }
    }

    private ImportedGames.Revision savedRevision() throws IOException {
        try {
            return copy.database.exists() ? copy.latest() : ImportedGames.Revision.NONE;
        } catch (DamagedException e) {
            return ImportedGames.Revision.NONE;
        }
    }

    /** A new name. Drafts that an interrupted run has left are removed. */
    private Path draft() throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(file.resolveSibling("."), "draft-*.tmp*")) {
            for (Path old : drafts) {
                if (System.currentTimeMillis() - old.toFile().lastModified()
                        > Duration.ofHours(1).toMillis()) {
                    AtomicFiles.delete(old);
                }
            }
        }
        return file.resolveSibling("draft-" + UUID.randomUUID() + ".tmp");
    }

    private static void setAside(Path database) throws IOException {
        if (database.toFile().length() > 0) {
            int number = 1;
            while (Files.exists(Path.of(database + ".old-" + number))) {
                number++;
            }
            AtomicFiles.move(database, Path.of(database + ".old-" + number));
        }
    }
}
