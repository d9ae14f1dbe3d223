package org.janggi.library.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.janggi.engine.rules.Setup;
import org.jspecify.annotations.Nullable;

/** The index's table of entries. Rows are numbered from 0 and never removed, so a posting cannot point at another game. */
final class EntryRows {
    static final List<String> SCHEMA = List.of(
            "CREATE TABLE entry (id INTEGER PRIMARY KEY, game INTEGER, file TEXT, shelf TEXT, cho TEXT, han TEXT,"
                    + " event TEXT, date TEXT, result TEXT, cho_setup TEXT, han_setup TEXT, moves INTEGER,"
                    + " version INTEGER, stamp TEXT, line INTEGER, identity INTEGER)",
            "CREATE INDEX entry_by_version ON entry (version)",
            "CREATE INDEX entry_by_game ON entry (game) WHERE game IS NOT NULL",
            "CREATE INDEX entry_by_file ON entry (file) WHERE file IS NOT NULL");

    private static final String PRESENT = "shelf <> 'GONE'";

    /** A game's latest state. The stamp is a played game's. */
    record Update(GameSource source, GameStatus status, String stamp, IndexedGame digest) {}

    record PlayedRow(String name, String stamp, long identity) {}

    private record Old(int id, long line) {}

    private EntryRows() {}

    static void put(Sql sql, List<Update> updates) throws SQLException {
        long version = latestVersion(sql) + 1;
        int firstNew = (int) sql.number("SELECT max(id) + 1 FROM entry");
        List<IndexedGame> added = new ArrayList<>();
        for (Update update : updates) {
            Optional<Old> old = find(sql, update.source);
            if (old.isPresent() && old.get().line == update.digest.line) {
                write(sql, old.get().id, version, update);
            } else {
                if (old.isPresent()) {
                    retire(sql, update.source, version);
                }
                write(sql, firstNew + added.size(), version, update);
                added.add(update.digest);
            }
        }
        Postings.add(sql, firstNew, added);
    }

    static void retire(Sql sql, GameSource source, long version) throws SQLException {
        sql.update(
                "UPDATE entry SET shelf = ?, version = ? WHERE " + column(source) + " = ?",
                GameStatus.GONE,
                version,
                key(source));
    }

    static long latestVersion(Sql sql) throws SQLException {
        return sql.number("SELECT max(version) FROM entry");
    }

    static List<GameEntry> changedSince(Sql sql, long version) throws SQLException {
        Map<String, String> shared = new HashMap<>();
        UnaryOperator<String> share = text -> shared.computeIfAbsent(text, same -> same);
        return sql.list("SELECT * FROM entry WHERE version > ?", row -> read(row, share), version);
    }

    static List<PlayedRow> played(Sql sql) throws SQLException {
        return sql.list(
                "SELECT file, stamp, identity FROM entry WHERE file IS NOT NULL AND " + PRESENT,
                row -> new PlayedRow(row.getString(1), row.getString(2), row.getLong(3)));
    }

    private static Optional<Old> find(Sql sql, GameSource source) throws SQLException {
        return sql.first(
                "SELECT id, line FROM entry WHERE " + column(source) + " = ? AND " + PRESENT,
                row -> new Old(row.getInt(1), row.getLong(2)),
                key(source));
    }

    private static void write(Sql sql, int id, long version, Update update) throws SQLException {
        Details details = update.digest.details;
        boolean played = update.source instanceof GameSource.Played;
        sql.update(
                "INSERT OR REPLACE INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                id,
                played ? null : key(update.source),
                played ? key(update.source) : null,
                update.status,
                details.cho(),
                details.han(),
                details.event(),
                details.date(),
                details.result(),
                details.choSetup(),
                details.hanSetup(),
                details.moves(),
                version,
                update.stamp,
                update.digest.line,
                update.digest.identity);
    }

    private static GameEntry read(ResultSet row, UnaryOperator<String> share) throws SQLException {
        String file = row.getString(3);
        return new GameEntry(
                row.getInt(1),
                file == null ? new GameSource.Imported(row.getLong(2)) : new GameSource.Played(file),
                GameStatus.valueOf(row.getString(4)),
                new Details(
                        share.apply(row.getString(5)),
                        share.apply(row.getString(6)),
                        share.apply(row.getString(7)),
                        share.apply(row.getString(8)),
                        Result.valueOf(row.getString(9)),
                        setup(row.getString(10)),
                        setup(row.getString(11)),
                        row.getInt(12)));
    }

    private static @Nullable Setup setup(@Nullable String name) {
        return name == null ? null : Setup.valueOf(name);
    }

    private static String column(GameSource source) {
        return source instanceof GameSource.Played ? "file" : "game";
    }

    private static Object key(GameSource source) {
        return source instanceof GameSource.Played played ? played.name() : ((GameSource.Imported) source).id();
    }
}
