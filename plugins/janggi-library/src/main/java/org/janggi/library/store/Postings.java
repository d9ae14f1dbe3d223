package org.janggi.library.store;

import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;

/**
 * Which game played which move in which position, at eight bytes each.
 *
 * <p>A row for each would mean tens of millions of inserts at random places. Instead the postings of a batch of games are
 * dealt into buckets by ten bits of the position's hash, and each bucket is one row. A search reads one bucket of
 * each batch, and those rows lie side by side. A posting holds, from the top, the hash's low bits, the game's place in
 * its batch and the move.
 */
final class Postings {
    static final String SCHEMA = "CREATE TABLE postings (bucket_and_batch INTEGER PRIMARY KEY, data BLOB NOT NULL)";

    private static final int BUCKET_BITS = 10;
    private static final int GAME_BITS = 12;
    private static final int MOVE_BITS = 14;
    private static final int HASH_SHIFT = GAME_BITS + MOVE_BITS;

    static final int MOST_GAMES = 1 << GAME_BITS;

    @FunctionalInterface
    interface Visitor {
        void visit(int entry, int move);
    }

    private record Bucket(int firstEntry, ByteBuffer data) {}

    private Postings() {}

    /** Adds games whose entries are numbered in a row. */
    static void add(Sql sql, int firstEntry, List<IndexedGame> games) throws SQLException {
        for (int from = 0; from < games.size(); from += MOST_GAMES) {
            addBatch(sql, firstEntry + from, games.subList(from, Math.min(games.size(), from + MOST_GAMES)));
        }
    }

    /** Visits the postings of a position, game by game. */
    static void find(Sql sql, long position, Visitor visitor) throws SQLException {
        long wanted = position << HASH_SHIFT >>> HASH_SHIFT;
        for (Bucket bucket : sql.list(
                "SELECT bucket_and_batch, data FROM postings WHERE bucket_and_batch BETWEEN ? AND ? ORDER BY 1",
                row -> new Bucket((int) row.getLong(1), ByteBuffer.wrap(row.getBytes(2))),
                rowId(bucketOf(position), 0),
                rowId(bucketOf(position), Integer.MAX_VALUE))) {
            while (bucket.data.remaining() >= Long.BYTES) {
                long posting = bucket.data.getLong();
                if (posting >>> HASH_SHIFT == wanted) {
                    int game = (int) (posting >>> MOVE_BITS) & (MOST_GAMES - 1);
                    visitor.visit(bucket.firstEntry + game, (int) posting & ((1 << MOVE_BITS) - 1));
                }
            }
        }
    }

    private static void addBatch(Sql sql, int firstEntry, List<IndexedGame> games) throws SQLException {
        int[] sizes = new int[1 << BUCKET_BITS];
        for (IndexedGame game : games) {
            for (long position : game.positions) {
                sizes[bucketOf(position)] += Long.BYTES;
            }
        }
        ByteBuffer[] buckets =
                Arrays.stream(sizes).mapToObj(ByteBuffer::allocate).toArray(ByteBuffer[]::new);
        for (int place = 0; place < games.size(); place++) {
            IndexedGame game = games.get(place);
            for (int i = 0; i < game.positions.length; i++) {
                long position = game.positions[i];
                buckets[bucketOf(position)].putLong(
                        (position << HASH_SHIFT) | ((long) place << MOVE_BITS) | game.moves[i]);
            }
        }
        for (int bucket = 0; bucket < buckets.length; bucket++) {
            if (sizes[bucket] > 0) {
                sql.update("INSERT INTO postings VALUES (?, ?)", rowId(bucket, firstEntry), buckets[bucket].array());
            }
        }
    }

    /** The very top bits would not do: a key is the lesser of two hashes, so they lean one way. */
    private static int bucketOf(long position) {
        return (int) (position >>> (Long.SIZE - HASH_SHIFT)) & ((1 << BUCKET_BITS) - 1);
    }

    private static long rowId(int bucket, int firstEntry) {
        return ((long) bucket << Integer.SIZE) | firstEntry;
    }
}
