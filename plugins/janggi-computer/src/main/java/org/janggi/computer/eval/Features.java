package org.janggi.computer.eval;

import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.Point;

/**
 * Numbers what the evaluation looks at, for the engine and its trainer alike. An <i>input</i> feeds the network. A
 * <i>term</i> has a weight of its own for a full board and for an empty one, and is the same on both wings.
 */
public final class Features {
    public static final int INPUTS = Codes.COUNT * Point.COUNT;
    /** The points of both armies at the start. */
    public static final int FULL_BOARD = 144;

    /** In place of a code, beyond the board. */
    public static final int WALL = Board.EMPTY + 1;

    // The ways, as Cho sees them.
    public static final int UP = 0;
    public static final int DOWN = 1;
    public static final int RIGHT = 2;
    public static final int LEFT = 3;

    private static final int PLACES = Point.RANKS * 5;
    private static final int LONGEST_LEAD = 12;
    /** Four directions each for chariots and cannons, and one each for horses and elephants. */
    private static final int VIEWS = 10;

    private static final int ENDS = Codes.KINDS * PLACES;
    private static final int LENGTHS = ENDS + 2 * VIEWS * PLACES;
    private static final int CONTACTS = LENGTHS + 2 * VIEWS * 16;
    private static final int LEADS = CONTACTS + Codes.COUNT * 16;

    public static final int TERMS = LEADS + 2 * LONGEST_LEAD;
    /** Terms that differ only in their point form a group, which lets a rare one learn from the others. */
    public static final int GROUPS = LENGTHS / PLACES + 1;

    private Features() {}

    public static int input(int viewer, int code, int point) {
        return relative(viewer, code) * Point.COUNT + Codes.seenBy(viewer, point);
    }

    /** A piece stands on a point. It counts for its own side. */
    public static int piece(int code, int point) {
        return Codes.kind(code) * PLACES + place(code, point);
    }

    /** A piece touches a code, or the {@link #WALL}. This and the terms below count for the side to move. */
    public static int contact(int toMove, int code, int touched) {
        return CONTACTS + 16 * relative(toMove, code) + (touched < Codes.COUNT ? relative(toMove, touched) : touched);
    }

    /** A chariot sees so far one way, or a cannon beyond its screen. */
    public static int length(int toMove, int code, int way, int length) {
        return LENGTHS + 16 * view(toMove, code, Math.min(RIGHT, way ^ Codes.side(code))) + length;
    }

    /** A piece's view ends on a point. For a horse or an elephant the way does not matter. */
    public static int end(int toMove, int code, int chosWay, int end) {
        int way = chosWay ^ Codes.side(code);
        // On the far wing left and right change places, and in the middle they are alike.
        int file = Codes.seenBy(Codes.side(code), end) % Point.FILES;
        int folded = way < RIGHT || file < 4 ? way : file == 4 ? RIGHT : way ^ 1;
        return ENDS + PLACES * view(toMove, code, folded) + place(code, end);
    }

    /** The side to move is so far ahead in a count, which with Han's compensation is never level. */
    public static int lead(int halfPoints) {
        return LEADS + LONGEST_LEAD + Math.max(-LONGEST_LEAD, Math.min(LONGEST_LEAD - 1, halfPoints >> 1));
    }

    /** The first {@link Codes#KINDS} groups are the pieces' material. The last holds all terms without a point. */
    public static int group(int term) {
        return Math.min(GROUPS - 1, term / PLACES);
    }

    private static int relative(int toMove, int code) {
        return Codes.kind(code) + (Codes.side(code) == toMove ? 0 : Codes.KINDS);
    }

    private static int view(int toMove, int code, int way) {
        int view = switch (Codes.kind(code)) {
            case Codes.CHARIOT -> way;
            case Codes.CANNON -> 4 + way;
            case Codes.HORSE -> 8;
            default -> 9;
        };
        return view + (Codes.side(code) == toMove ? 0 : VIEWS);
    }

    private static int place(int code, int point) {
        int seen = Codes.seenBy(Codes.side(code), point);
        int file = seen % Point.FILES;
        return seen / Point.FILES * 5 + Math.min(file, Point.FILES - 1 - file);
    }
}
