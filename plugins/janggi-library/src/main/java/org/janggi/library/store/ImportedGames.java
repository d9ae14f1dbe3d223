package org.janggi.library.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.janggi.engine.game.Game;
import org.openide.util.NbBundle.Messages;

/**
 * The imported games, as PGN, with their notes and deletions. This is the player's own data: it is never rebuilt, and no
 * row leaves it. Each write is a numbered revision, by which the index follows.
 */
@Messages("notInArchive=That game is no longer in the library.")
final class ImportedGames {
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

    record Stored(long id, boolean deleted, String pgn) {}

    /**
     * @param added the games that were not in the library, deleted ones included
     * @param enriched the duplicates that brought new notes
     */
    record Added(int added, int enriched) {}

    private final Database database;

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

    @FunctionalInterface
    interface Edit {
        Game apply(String storedPgn) throws IOException;
    }

    /** Replaces a game with no other writer in between, and returns what is now stored. */
    String edit(long id, Edit edit) throws IOException {
        return database.write(sql -> {
            IncomingGame edited = IncomingGame.of(edit.apply(find(sql, id).pgn));
            sql.update("UPDATE game SET revision = ?, pgn = ? WHERE id = ?", revise(sql), edited.pgn(), id);
            sql.update("INSERT OR IGNORE INTO identity VALUES (?, ?)", edited.digest().identity, id);
            return edited.pgn();
        });
    }

    void setDeleted(List<Long> ids, boolean deleted) throws IOException {
        for (int from = 0; from < ids.size(); from += Postings.MOST_GAMES) {
            List<Long> some = ids.subList(from, Math.min(ids.size(), from + Postings.MOST_GAMES));
            database.write(sql -> {
                long revision = revise(sql);
                for (long id : some) {
                    sql.update("UPDATE game SET revision = ?, deleted = ? WHERE id = ?", revision, deleted, id);
                }
                return revision;
            });
        }
    }

    String pgn(long id) throws IOException {
        return database.read(sql -> find(sql, id).pgn);
    }

    /** The next few games that are not deleted. */
    List<Stored> keptAfter(long id) throws IOException {
        return database.read(sql ->
                sql.list(GAMES + "WHERE id > ? AND NOT deleted ORDER BY id LIMIT 500", ImportedGames::stored, id));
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
