package org.janggi.library.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.PgnMerge;
import org.openide.util.NbBundle.Messages;

/**
 * The imported games, as PGN, with their notes and deletions. This is the player's own data, so it is never rebuilt. An
 * erased game leaves a row without text, and ids have no gaps. Each write is a numbered revision, by which the index
 * follows.
 */
@Messages("notInArchive=That game is no longer in the library.")
final class ImportedGames implements StoredRows {
    private static final int FORMAT = 1;
    private static final List<String> SCHEMA = List.of(
            "CREATE TABLE game (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL, deleted INTEGER NOT NULL,"
                    + " pgn TEXT NOT NULL)",
            "CREATE INDEX game_by_revision ON game (revision)",
            // An edited game keeps its earlier identities, so that its file can be imported again without doubling it.
            "CREATE TABLE identity (hash INTEGER PRIMARY KEY, game INTEGER NOT NULL)",
            "CREATE TABLE revision (number INTEGER PRIMARY KEY, token INTEGER NOT NULL)");
    private static final String GAMES = "SELECT id, deleted, pgn FROM game ";

    /** @param token a random number, which tells this archive from a backup that has since gone another way */
    record Revision(long number, long token) {
        static final Revision NONE = new Revision(0, 0);
    }

    record Stored(long id, boolean deleted, String pgn) {
        boolean isErased() {
            return pgn.isEmpty();
        }
    }

    /**
     * @param added the games that were not in the library, deleted ones included
     * @param enriched the duplicates that brought new notes
     */
    record Added(int added, int enriched) {}

    final Database database;

    ImportedGames(Path file) {
        database = new Database(file, FORMAT, SCHEMA);
    }

    Added add(List<IncomingGame> games) throws IOException {
        return database.write(sql -> {
            long revision = revise(sql);
            long lastId = sql.number("SELECT max(id) FROM game");
            int added = 0;
            int enriched = 0;
            for (IncomingGame game : games) {
                long id = sql.number("SELECT game FROM identity WHERE hash = ?", game.digest().identity);
                if (id == 0) {
                    sql.update("INSERT INTO game VALUES (?, ?, 0, ?)", ++lastId, revision, game.pgn());
                    sql.update("INSERT INTO identity VALUES (?, ?)", game.digest().identity, lastId);
                    added++;
                    continue;
                }
                Stored stored = find(sql, id);
                Optional<String> both = game.addedTo(stored.pgn);
                if (stored.deleted || both.isPresent()) {
                    sql.update(
                            "UPDATE game SET revision = ?, deleted = 0, pgn = ? WHERE id = ?",
                            revision,
                            both.orElse(stored.pgn),
                            id);
                    added += stored.deleted ? 1 : 0;
                    enriched += stored.deleted ? 0 : 1;
                }
            }
            return new Added(added, enriched);
        });
    }

    /**
     * Saves an edit, merged with what was stored meanwhile. A game that was erased while it was open comes back.
     *
     * @return what is stored now
     */
    Game save(long id, Game base, Game edited) throws IOException {
        return database.write(sql -> {
            Stored stored = find(sql, id);
            Game merged = stored.isErased() ? edited : PgnMerge.merge(base, edited, stored.pgn);
            if (!base.equals(edited)) {
                put(sql, revise(sql), id, stored.deleted && !stored.isErased(), merged);
            }
            return merged;
        });
    }

    /** Stores games under the ids that they had in a damaged file. An empty text erases one. */
    void restore(List<Stored> games) throws IOException {
        database.write(sql -> {
            long revision = revise(sql);
            for (Stored game : games) {
                if (game.isErased()) {
                    sql.update("INSERT OR REPLACE INTO game VALUES (?, ?, 1, '')", game.id, revision);
                } else {
                    put(sql, revision, game.id, game.deleted, Pgn.read(game.pgn));
                }
            }
            return forgetErased(sql, revision);
        });
    }

    /** Erases those of the games that are deleted, and gives their room back to the disk. */
    void erase(List<Long> ids) throws IOException {
        for (List<Long> some : inBatches(ids)) {
            database.write(sql -> {
                long revision = revise(sql);
                for (long id : some) {
                    sql.update("UPDATE game SET revision = ?, pgn = '' WHERE id = ? AND deleted", revision, id);
                }
                return forgetErased(sql, revision);
            });
        }
        if (!ids.isEmpty() && database.file().toFile().getUsableSpace() > 3 * Files.size(database.file())) {
            database.maintain("VACUUM");
        }
    }

    void setDeleted(List<Long> ids, boolean deleted) throws IOException {
        for (List<Long> some : inBatches(ids)) {
            database.write(sql -> {
                long revision = revise(sql);
                for (long id : some) {
                    sql.update(
                            "UPDATE game SET revision = ?, deleted = ? WHERE id = ? AND pgn <> ''",
                            revision,
                            deleted,
                            id);
                }
                return revision;
            });
        }
    }

    String pgn(long id) throws IOException {
        Stored game = database.read(sql -> find(sql, id));
        if (game.isErased()) {
            throw new IOException(Bundle.notInArchive());
        }
        return game.pgn;
    }

    @Override
    public long lastId() throws IOException {
        return database.exists() ? database.read(sql -> sql.number("SELECT max(id) FROM game")) : 0;
    }

    @Override
    public List<Stored> rows(List<Long> ids) throws IOException {
        return database.read(sql -> {
            List<Stored> found = new ArrayList<>();
            for (long id : ids) {
                sql.first(GAMES + "WHERE id = ?", ImportedGames::stored, id).ifPresent(found::add);
            }
            return found;
        });
    }

    /** Deleted ones included. It reads the whole file. */
    int count() throws IOException {
        return database.exists()
                ? database.read(sql -> (int) sql.number("SELECT count(*) FROM game WHERE pgn <> ''"))
                : 0;
    }

    int countChangedAfter(Revision revision) throws IOException {
        return database.read(sql -> (int) sql.number("SELECT count(*) FROM game WHERE revision > ?", revision.number));
    }

    Revision latest() throws IOException {
        return database.read(sql -> sql.first(
                        "SELECT number, token FROM revision ORDER BY number DESC LIMIT 1",
                        row -> new Revision(row.getLong(1), row.getLong(2))))
                .orElse(Revision.NONE);
    }

    boolean wentThrough(Revision revision) throws IOException {
        return database.read(sql -> sql.number("SELECT token FROM revision WHERE number = ?", revision.number))
                == revision.token;
    }

    /** The next revision in which a game was last changed, or else the latest, unless that is this one. */
    Optional<Revision> after(Revision revision) throws IOException {
        return database.read(sql -> sql.first(
                "SELECT number, token FROM revision WHERE number > ?1 AND number = coalesce("
                        + "(SELECT min(revision) FROM game WHERE revision > ?1), (SELECT max(number) FROM revision))",
                row -> new Revision(row.getLong(1), row.getLong(2)),
                revision.number));
    }

    List<Stored> changedIn(Revision revision) throws IOException {
        return database.read(
                sql -> sql.list(GAMES + "WHERE revision = ? ORDER BY id", ImportedGames::stored, revision.number));
    }

    /** No revision holds more games than the index takes in one step. */
    static <T> List<List<T>> inBatches(List<T> games) {
        List<List<T>> batches = new ArrayList<>();
        for (int from = 0; from < games.size(); from += Postings.MOST_GAMES) {
            batches.add(games.subList(from, Math.min(games.size(), from + Postings.MOST_GAMES)));
        }
        return batches;
    }

    private static void put(Sql sql, long revision, long id, boolean deleted, Game game) throws SQLException {
        sql.update("INSERT OR REPLACE INTO game VALUES (?, ?, ?, ?)", id, revision, deleted, Pgn.write(game));
        sql.update("INSERT OR IGNORE INTO identity VALUES (?, ?)", new IndexedGame(game, null).identity, id);
    }

    private static long forgetErased(Sql sql, long revision) throws SQLException {
        sql.update(
                "DELETE FROM identity WHERE game IN (SELECT id FROM game WHERE revision = ? AND pgn = '')", revision);
        return revision;
    }

    private static long revise(Sql sql) throws SQLException {
        sql.update("INSERT INTO revision (token) VALUES (random() | 1)");
        return sql.number("SELECT max(number) FROM revision");
    }

    private static Stored find(Sql sql, long id) throws SQLException, IOException {
        return sql.first(GAMES + "WHERE id = ?", ImportedGames::stored, id)
                .orElseThrow(() -> new IOException(Bundle.notInArchive()));
    }

    private static Stored stored(ResultSet row) throws SQLException {
        return new Stored(row.getLong(1), row.getBoolean(2), row.getString(3));
    }
}
