package org.janggi.engine.rules;

import java.util.IdentityHashMap;
import java.util.Map;

/**
 * The {@link Routes} turned round, to answer in one look-up whether a piece reaches a point and what lies on its way.
 *
 * <p>A set of points is two words: {@code low} holds points 0 to 63, {@code high} the rest. A table has the two words
 * of each path at {@link #at}; the sign bit of the high word says that there is a path.
 */
final class Paths {
    private static final long EXISTS = Long.MIN_VALUE;

    static final long[] LINES = ofLines();

    private static final long[][] BY_SLOT = bySlot();

    /** Keeps a point, and turns {@link Board#CAPTURED} into a place of its own. */
    private static final int PLACE = 127;
    /** Unlike the tables of paths, small enough to stay in the processor's cache. */
    private static final int[] SLOTS_WITH_PATH = listSlotsWithPath();

    /** By code and point, the two words of all that a piece has a path to. */
    private static final long[] RANGES = listRanges();

    private Paths() {}

    /** A bit for each slot whose piece has a path between these points; none from or to {@link Board#CAPTURED}. */
    static int slotsWithPath(int from, int to) {
        return SLOTS_WITH_PATH[(to & PLACE) << 7 | (from & PLACE)];
    }

    static long rangeLow(int slot, int from) {
        return RANGES[at(from, Slots.code(slot))];
    }

    static long rangeHigh(int slot, int from) {
        return RANGES[at(from, Slots.code(slot)) + 1];
    }

    static long[] of(int slot) {
        return BY_SLOT[slot];
    }

    static int at(int from, int to) {
        return 2 * (to * Point.COUNT + from);
    }

    static boolean exists(long highWord) {
        return highWord < 0;
    }

    /** The low word of the set that holds just this point. */
    static long low(int point) {
        return (1L << point) & ((point - Long.SIZE) >> 31);
    }

    static long high(int point) {
        return (1L << point) & ~((point - Long.SIZE) >> 31);
    }

    private static int[] listSlotsWithPath() {
        // Slots share their tables, and going through each just once shortens every start.
        IdentityHashMap<long[], Integer> users = new IdentityHashMap<>();
        for (int slot = 0; slot < Slots.COUNT; slot++) {
            users.put(BY_SLOT[slot], users.getOrDefault(BY_SLOT[slot], 0) | 1 << slot);
        }
        int[] slots = new int[1 << 14];
        for (Map.Entry<long[], Integer> shared : users.entrySet()) {
            long[] table = shared.getKey();
            for (int pair = 0; pair < Point.COUNT * Point.COUNT; pair++) {
                if (table[2 * pair + 1] < 0) {
                    slots[(pair / Point.COUNT) << 7 | (pair % Point.COUNT)] |= shared.getValue();
                }
            }
        }
        return slots;
    }

    private static long[] listRanges() {
        long[] ranges = new long[at(0, Board.EMPTY)];
        for (int from = 0; from < Point.COUNT; from++) {
            for (int to = 0; to < Point.COUNT; to++) {
                for (int slots = slotsWithPath(from, to); slots != 0; slots &= slots - 1) {
                    int at = at(from, Slots.code(Integer.numberOfTrailingZeros(slots)));
                    ranges[at] |= low(to);
                    ranges[at + 1] |= high(to);
                }
            }
        }
        return ranges;
    }

    private static long[][] bySlot() {
        long[] horse = ofLeaps(Routes.HORSE);
        long[] elephant = ofLeaps(Routes.ELEPHANT);
        long[] palace = ofSteps(Routes.PALACE);
        long[][] soldier = {ofSteps(Routes.SOLDIER[0]), ofSteps(Routes.SOLDIER[1])};
        long[][] tables = new long[Slots.COUNT][];
        for (int slot = 0; slot < Slots.COUNT; slot++) {
            tables[slot] = switch (Slots.piece(slot).kind()) {
                case GENERAL, GUARD -> palace;
                case CHARIOT, CANNON -> LINES;
                case HORSE -> horse;
                case ELEPHANT -> elephant;
                case SOLDIER -> soldier[Slots.side(slot)];
            };
        }
        return tables;
    }

    private static long[] ofLines() {
        long[] table = emptyTable();
        for (int from = 0; from < Point.COUNT; from++) {
            for (int[] line : Routes.LINES[from]) {
                for (int stop = 0; stop < line.length; stop++) {
                    add(table, from, line, stop);
                }
            }
        }
        return table;
    }

    private static long[] ofLeaps(int[][][] routes) {
        long[] table = emptyTable();
        for (int from = 0; from < Point.COUNT; from++) {
            for (int[] route : routes[from]) {
                add(table, from, route, route.length - 1);
            }
        }
        return table;
    }

    private static long[] ofSteps(int[][] steps) {
        long[] table = emptyTable();
        for (int from = 0; from < Point.COUNT; from++) {
            for (int to : steps[from]) {
                table[at(from, to) + 1] = EXISTS;
            }
        }
        return table;
    }

    private static long[] emptyTable() {
        return new long[2 * Point.COUNT * Point.COUNT];
    }

    private static void add(long[] table, int from, int[] route, int stop) {
        int at = at(from, route[stop]);
        table[at + 1] = EXISTS;
        for (int i = 0; i < stop; i++) {
            table[at] |= low(route[i]);
            table[at + 1] |= high(route[i]);
        }
    }
}
