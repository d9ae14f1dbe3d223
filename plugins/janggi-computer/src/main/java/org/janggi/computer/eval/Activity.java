package org.janggi.computer.eval;

import java.util.Arrays;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.Point;

/**
 * Lists <i>signs</i> of what the pieces do: how far each sees, where its view ends and what it touches there, friend or
 * foe. Generating both sides' moves would tell the same at several times the cost. It leaves the palace's diagonals, and
 * so generals and guards, to the network.
 */
public final class Activity {
    /** The most signs of one position. */
    public static final int MOST = 300;

    // A sign is one of these, plus a piece's code and what the comment names, each in its own bits.
    /** A direction and the point where the view ends. */
    static final int ENDS = 0;
    /** A direction and the length of the view. */
    static final int LENGTHS = Codes.COUNT << 9;
    /** The code of what is touched. */
    static final int CONTACTS = LENGTHS + (Codes.COUNT << 6);

    static final int SIGNS = CONTACTS + (Codes.COUNT << 4);

    // The directions are up, down, right and left, as Cho sees them.
    static final int UP = 0;
    static final int RIGHT = 2;

    private static final int NOWHERE = Point.COUNT;
    private static final int WALL = Board.EMPTY + 1;
    private static final int CANNONS = 1 << Codes.CANNON | 1 << (Codes.KINDS + Codes.CANNON);
    /** For each point eight routes, each as two points on the way and its end, a byte apiece. */
    private static final int[] HORSE = leaps(1);

    private static final int[] ELEPHANT = leaps(2);

    private final int[] codeAt = new int[128];
    private final int[] pieceAt = new int[Point.COUNT];
    private final int[] pointOf = new int[32];
    /** The pieces are numbered kind by kind. This is where each kind begins. */
    private final int[] firstOf = new int[Codes.KINDS + 1];

    private final int[] ranks = new int[Point.RANKS];
    private final int[] files = new int[Point.FILES];

    public void reset(Board board) {
        Arrays.fill(codeAt, Board.EMPTY);
        Arrays.fill(ranks, 0);
        Arrays.fill(files, 0);
        codeAt[NOWHERE] = WALL;
        int piece = 0;
        for (int kind = 0; kind < Codes.KINDS; kind++) {
            for (int point = 0; point < Point.COUNT; point++) {
                if (board.codeAt(point) != Board.EMPTY && Codes.kind(board.codeAt(point)) == kind) {
                    put(piece++ << 4 | board.codeAt(point), point);
                }
            }
            firstOf[kind + 1] = piece;
        }
    }

    int codeAt(int point) {
        return codeAt[point];
    }

    /** Takes the piece off a point, and gives what {@link #put} needs. */
    int lift(int point) {
        int lifted = pieceAt[point] << 4 | codeAt[point];
        pointOf[pieceAt[point]] = NOWHERE;
        codeAt[point] = Board.EMPTY;
        toggle(point);
        return lifted;
    }

    void put(int lifted, int point) {
        pieceAt[point] = lifted >> 4;
        pointOf[lifted >> 4] = point;
        codeAt[point] = lifted & 15;
        toggle(point);
    }

    /** @return the number of signs written */
    public int list(int[] signs) {
        int count = 0;
        for (int piece = firstOf[Codes.CHARIOT]; piece < firstOf[Codes.HORSE]; piece++) {
            int point = pointOf[piece];
            if (point != NOWHERE) {
                int rank = point / Point.FILES;
                int file = point - rank * Point.FILES;
                boolean cannon = piece >= firstOf[Codes.CANNON];
                count = line(
                        codeAt[point], cannon, UP, files[file], rank, Point.RANKS - 1, file, Point.FILES, signs, count);
                count = line(
                        codeAt[point],
                        cannon,
                        RIGHT,
                        ranks[rank],
                        file,
                        Point.FILES - 1,
                        point - file,
                        1,
                        signs,
                        count);
            }
        }
        for (int piece = firstOf[Codes.HORSE]; piece < firstOf[Codes.GUARD]; piece++) {
            if (pointOf[piece] != NOWHERE) {
                count = leaper(pointOf[piece], piece < firstOf[Codes.ELEPHANT] ? HORSE : ELEPHANT, signs, count);
            }
        }
        for (int piece = firstOf[Codes.SOLDIER]; piece < firstOf[Codes.KINDS]; piece++) {
            if (pointOf[piece] != NOWHERE) {
                count = soldier(pointOf[piece], signs, count);
            }
        }
        return count;
    }

    /** Both ways along a rank or file, whose places are the points {@code origin + step * place}. */
    private int line(
            int code,
            boolean cannon,
            int way,
            int occupied,
            int place,
            int last,
            int origin,
            int step,
            int[] signs,
            int count) {
        int above = Integer.numberOfTrailingZeros((occupied & -2 << place) | 1 << last);
        int below = 31 - Integer.numberOfLeadingZeros((occupied & ~(-1 << place)) | 1);
        if (!cannon) {
            view(code, way, origin + step * above, above - place, signs, count);
            view(code, way + 1, origin + step * below, place - below, signs, count + 3);
            return count + 6;
        }
        int top = Integer.numberOfTrailingZeros((occupied & -2 << above) | 1 << last);
        int bottom = 31 - Integer.numberOfLeadingZeros((occupied & ~(-1 << below)) | 1);
        // Signs are always written and only then counted, as a branch here would be mispredicted too often.
        view(code, way, origin + step * top, top - above, signs, count);
        int next = count + 3 * (((above - top) >>> 31) & (~CANNONS >>> codeAt[origin + step * above]));
        view(code, way + 1, origin + step * bottom, below - bottom, signs, next);
        return next + 3 * (((bottom - below) >>> 31) & (~CANNONS >>> codeAt[origin + step * below]));
    }

    private void view(int code, int way, int end, int length, int[] signs, int at) {
        signs[at] = ENDS + (code << 9 | way << 7 | end);
        signs[at + 1] = LENGTHS + (code << 6 | way << 4 | length);
        signs[at + 2] = CONTACTS + (code << 4 | codeAt[end]);
    }

    private int leaper(int point, int[] routes, int[] signs, int count) {
        int code = codeAt[point];
        for (int i = 8 * point; i < 8 * point + 8; i++) {
            int route = routes[i];
            int end = route >> 16 & 127;
            signs[count] = ENDS + (code << 9 | end);
            signs[count + 1] = CONTACTS + (code << 4 | codeAt[end]);
            int blocked = (codeAt[route & 127] ^ Board.EMPTY) | (codeAt[route >> 8 & 127] ^ Board.EMPTY);
            count += ((blocked - 1) >> 31) & 2;
        }
        return count;
    }

    private int soldier(int point, int[] signs, int count) {
        int contacts = CONTACTS + (codeAt[point] << 4);
        int file = point % Point.FILES;
        int ahead = point + (codeAt[point] < Codes.KINDS ? Point.FILES : -Point.FILES);
        signs[count] = contacts + codeAt[file == 0 ? NOWHERE : point - 1];
        signs[count + 1] = contacts + codeAt[file == Point.FILES - 1 ? NOWHERE : point + 1];
        signs[count + 2] = contacts + codeAt[ahead < 0 || ahead >= Point.COUNT ? NOWHERE : ahead];
        return count + 3;
    }

    private void toggle(int point) {
        int rank = point / Point.FILES;
        int file = point - rank * Point.FILES;
        ranks[rank] ^= 1 << file;
        files[file] ^= 1 << rank;
    }

    private static int[] leaps(int diagonalSteps) {
        int[] routes = new int[8 * Point.COUNT];
        Arrays.setAll(routes, at -> {
            Point from = Point.ofIndex(at / 8);
            int across = (at & 1) * 2 - 1;
            int along = (at & 2) - 1;
            int file = from.file() + ((at & 4) == 0 ? across : 0);
            int rank = from.rank() + ((at & 4) == 0 ? 0 : along);
            if (!Point.exists(file + diagonalSteps * across, rank + diagonalSteps * along)) {
                return NOWHERE * 0x010101;
            }
            int first = new Point(file, rank).index();
            int diagonal = across + along * Point.FILES;
            return first | (first + (diagonalSteps - 1) * diagonal) << 8 | (first + diagonalSteps * diagonal) << 16;
        });
        return routes;
    }
}
