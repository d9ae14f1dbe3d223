package org.janggi.library.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.janggi.engine.rules.Position;

/** What makes the games searchable. All of it follows from the archive and the played files, so it can be thrown away. */
final class Index {
    private static final int FORMAT = 1;
    private static final List<String> SCHEMA = Stream.concat(
                    EntryRows.SCHEMA.stream(),
                    Stream.of(
                            Postings.SCHEMA,
                            "CREATE TABLE state (build INTEGER, revision INTEGER, token INTEGER)",
                            "INSERT INTO state VALUES (random() | 1, 0, 0)"))
            .toList();

    private final Database database;

    Index(Path folder) {
        // With the format in the name, two releases do not keep rebuilding each other's index.
        database = new Database(folder.resolve("index-" + FORMAT + ".db"), FORMAT, SCHEMA);
    }

    /** Runs work that uses the index, and says whether it found the index sound. If not, the index is thrown away. */
    boolean survives(Library.Task work) throws IOException {
        try {
            work.run();
            return true;
        } catch (Database.DamagedException e) {
            if (!database.file().equals(e.file)) {
                throw e;
            }
            discard();
            return false;
        }
    }

    void discard() throws IOException {
        Files.deleteIfExists(Path.of(database.file() + "-journal"));
        Files.deleteIfExists(database.file());
    }

    /** How far the index has followed the archive. */
    ImportedGames.Revision revision() throws IOException {
        return database.read(Index::revision);
    }

    /** Takes one step with the archive, unless another instance has taken it first. */
    void advance(ImportedGames.Revision from, ImportedGames.Revision to, List<EntryRows.Update> updates)
            throws IOException {
        database.write(sql -> {
            if (revision(sql).equals(from)) {
                EntryRows.put(sql, updates);
                sql.update("UPDATE state SET revision = ?, token = ?", to.number(), to.token());
            }
            return to;
        });
    }

    List<EntryRows.PlayedRow> played() throws IOException {
        return database.read(EntryRows::played);
    }

    void updatePlayed(List<EntryRows.Update> updates, Collection<String> gone) throws IOException {
        database.write(sql -> {
            EntryRows.put(sql, updates);
            long version = EntryRows.latestVersion(sql) + 1;
            for (String name : gone) {
                EntryRows.retire(sql, new GameSource.Played(name), version);
            }
            return version;
        });
    }

    /** Brings a catalogue up to date, reading only what has changed. */
    GameCatalogue load(GameCatalogue known) throws IOException {
        return database.read(sql -> {
            GameCatalogue.Edition edition = new GameCatalogue.Edition(build(sql), EntryRows.latestVersion(sql));
            if (edition.equals(known.edition)) {
                return known;
            }
            GameCatalogue base = edition.build() == known.edition.build() ? known : GameCatalogue.EMPTY;
            try {
                return base.with(edition, EntryRows.changedSince(sql, base.edition.version()));
            } catch (RuntimeException nonsense) {
                // SQLite checks the shape of its pages, and not the values in them.
                throw new Database.DamagedException(database.file(), nonsense);
            }
        });
    }

    /** Nothing if the index has been rebuilt since the catalogue was read. */
    Optional<Exploration> explore(GameCatalogue catalogue, Position position) throws IOException {
        return database.read(sql -> {
            if (build(sql) != catalogue.edition.build()) {
                return Optional.empty();
            }
            PositionKey key = PositionKey.of(position);
            MoveCounter counter = new MoveCounter(catalogue, key);
            Postings.find(sql, key.hash(), counter);
            return Optional.of(counter.result());
        });
    }

    private static long build(Sql sql) throws SQLException {
        return sql.number("SELECT build FROM state");
    }

    private static ImportedGames.Revision revision(Sql sql) throws SQLException {
        return sql.first(
                        "SELECT revision, token FROM state",
                        row -> new ImportedGames.Revision(row.getLong(1), row.getLong(2)))
                .orElse(ImportedGames.Revision.NONE);
    }
}
