package org.janggi.computer.eval;

import org.janggi.engine.rules.Point;

/**
 * Numbers what the evaluation looks at, for the engine and its trainer alike. An <i>input</i> feeds the network. A
 * <i>term</i> has a weight of its own for a full board and for an empty one, and is the same on both wings.
 */
public final class Features {
    public static final int INPUTS = Codes.COUNT * Point.COUNT;
    /** The points of both armies at the start. */
    public static final int FULL_BOARD = 144;

    private static final int PLACES = Point.RANKS * 5;
    private static final int LONGEST_LEAD = 12;
    private static final int REACH = Codes.KINDS * PLACES;
    private static final int THREATS = REACH + 2 * Codes.KINDS * PLACES;
    private static final int LEADS = THREATS + 2 * Codes.KINDS * Codes.KINDS;

    public static final int TERMS = LEADS + 2 * LONGEST_LEAD;
    /** Terms that differ only in their point form a group, which lets a rare one learn from the others. */
    public static final int GROUPS = THREATS / PLACES + 1;

    private Features() {}

    public static int input(int viewer, int code, int point) {
        return (Codes.kind(code) + (Codes.side(code) == viewer ? 0 : Codes.KINDS)) * Point.COUNT
                + Codes.seenBy(viewer, point);
    }

    /** A piece stands on a point. It counts for its own side. */
    public static int piece(int code, int point) {
        return Codes.kind(code) * PLACES + place(code, point);
    }

    /** A piece can go to a point. Like the terms below, it counts for the side to move. */
    public static int reach(int toMove, int code, int to) {
        return REACH + mover(toMove, code) * PLACES + place(code, to);
    }

    /** A piece can take another. */
    public static int threat(int toMove, int code, int victim) {
        return THREATS + mover(toMove, code) * Codes.KINDS + Codes.kind(victim);
    }

    /** The side to move is so far ahead in a count, which with Han's compensation is never level. */
    public static int lead(int halfPoints) {
        return LEADS + LONGEST_LEAD + Math.max(-LONGEST_LEAD, Math.min(LONGEST_LEAD - 1, halfPoints >> 1));
    }

    /** The first {@link Codes#KINDS} groups are the pieces' material. The last holds all terms without a point. */
    public static int group(int term) {
        return Math.min(GROUPS - 1, term / PLACES);
    }

    private static int mover(int toMove, int code) {
        return Codes.kind(code) + (Codes.side(code) == toMove ? 0 : Codes.KINDS);
    }

    private static int place(int code, int point) {
        int seen = Codes.seenBy(Codes.side(code), point);
        int file = seen % Point.FILES;
        return seen / Point.FILES * 5 + Math.min(file, Point.FILES - 1 - file);
    }
}
