package org.janggi.computer.eval;

import java.util.Arrays;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.Point;

/**
 * Adds up the terms of what the pieces do: how far each sees, where its view ends and what it touches there. It is most
 * of a search's time, so it keeps a walled board of its own and does not branch on what stands where. It leaves the
 * palace's diagonals, and so generals and guards, to the network.
 */
final class Activity {

    // A square is a point on a board of 16 by 16, whose wall is as thick as an elephant leaps.
    private static final int WIDTH = 16;
    private static final int WALL = 3;
    private static final int[] SQUARES = new int[Point.COUNT];

    private static final int CODE_MASK = 15;
    private static final int VACANT = Integer.MIN_VALUE | Board.EMPTY;
    private static final int CANNONS = 1 << Codes.CANNON | 1 << (Codes.KINDS + Codes.CANNON);

    static {
        Arrays.setAll(SQUARES, point -> (point / Point.FILES + WALL) * WIDTH + point % Point.FILES + WALL);
    }

    /** By square: its {@linkplain Sights#cell cell}, negative if it is empty. */
    private final int[] cells = new int[WIDTH * WIDTH];

    private final int[] pieceAt = new int[WIDTH * WIDTH];
    private final int[] squareOf = new int[Integer.SIZE];
    /** A bit for each occupied place: by row, and then by column. */
    private final int[] lines = new int[2 * WIDTH];
    /** By kind, a bit for each of its pieces. */
    private final int[] piecesOf = new int[Codes.KINDS];

    private int standing;

    void reset(Board board) {
        Arrays.fill(cells, Sights.cell(Sights.OUTSIDE, Features.WALL));
        Arrays.fill(lines, 0);
        Arrays.fill(piecesOf, 0);
        standing = 0;
        for (int point = 0; point < Point.COUNT; point++) {
            int code = board.codeAt(point);
            cells[SQUARES[point]] = Sights.cell(point, VACANT);
            if (code != Board.EMPTY) {
                int piece = Integer.bitCount(standing);
                piecesOf[Codes.kind(code)] |= 1 << piece;
                put(piece << 4 | code, point);
            }
        }
    }

    int codeAt(int point) {
        return cells[SQUARES[point]] & CODE_MASK;
    }

    /** Takes the piece off a point, and gives what {@link #put} needs. */
    int lift(int point) {
        int square = SQUARES[point];
        int lifted = pieceAt[square];
        cells[square] = Sights.cell(point, VACANT);
        toggle(lifted >> 4, square);
        return lifted;
    }

    void put(int lifted, int point) {
        int square = SQUARES[point];
        pieceAt[square] = lifted;
        squareOf[lifted >> 4] = square;
        cells[square] = Sights.cell(point, lifted & CODE_MASK);
        toggle(lifted >> 4, square);
    }

    void shift(int from, int to) {
        put(lift(from), to);
    }

    /** @param weights the {@link Sights} of the side to move */
    int sum(int[] weights) {
        return chariots(weights) + cannons(weights) + horses(weights) + elephants(weights) + soldiers(weights);
    }

    private int chariots(int[] weights) {
        int sum = 0;
        for (int left = standing & piecesOf[Codes.CHARIOT]; left != 0; left &= left - 1) {
            int square = squareOf[Integer.numberOfTrailingZeros(left)];
            int row = square >> 4;
            int column = square & 15;
            int sights = Sights.of(cells[square] & CODE_MASK);
            int up = above(lines[WIDTH + column], row, Point.RANKS) - row;
            int down = row - below(lines[WIDTH + column], row);
            int right = above(lines[row], column, Point.FILES) - column;
            int back = column - below(lines[row], column);
            sum += view(weights, sights + Features.UP * Sights.WAY, square + up * WIDTH, up)
                    + view(weights, sights + Features.DOWN * Sights.WAY, square - down * WIDTH, down)
                    + view(weights, sights + Features.RIGHT * Sights.WAY, square + right, right)
                    + view(weights, sights + Features.LEFT * Sights.WAY, square - back, back);
        }
        return sum;
    }

    private int cannons(int[] weights) {
        int sum = 0;
        for (int left = standing & piecesOf[Codes.CANNON]; left != 0; left &= left - 1) {
            int square = squareOf[Integer.numberOfTrailingZeros(left)];
            int row = square >> 4;
            int column = square & 15;
            int sights = Sights.of(cells[square] & CODE_MASK);
            sum += jumps(weights, sights + Features.UP * Sights.WAY, lines[WIDTH + column], row, Point.RANKS, column, 4)
                    + jumps(
                            weights,
                            sights + Features.RIGHT * Sights.WAY,
                            lines[row],
                            column,
                            Point.FILES,
                            row << 4,
                            0);
        }
        return sum;
    }

    /** Both ways along a line, whose places are the squares {@code origin + (place << shift)}. */
    private int jumps(int[] weights, int sights, int line, int place, int length, int origin, int shift) {
        int upper = above(line, place, length);
        int lower = below(line, place);
        int top = above(line, upper, length);
        int bottom = below(line, lower);
        int overUpper = ((upper - top) >>> 31) & (~CANNONS >>> (cells[origin + (upper << shift)] & CODE_MASK));
        int overLower = ((bottom - lower) >>> 31) & (~CANNONS >>> (cells[origin + (lower << shift)] & CODE_MASK));
        return (-overUpper & view(weights, sights, origin + (top << shift), top - upper))
                + (-overLower & view(weights, sights + Sights.WAY, origin + (bottom << shift), lower - bottom));
    }

    private int horses(int[] weights) {
        int sum = 0;
        for (int left = standing & piecesOf[Codes.HORSE]; left != 0; left &= left - 1) {
            int square = squareOf[Integer.numberOfTrailingZeros(left)];
            int sights = Sights.of(cells[square] & CODE_MASK);
            sum += horse(weights, sights, square, WIDTH, 1)
                    + horse(weights, sights, square, -WIDTH, 1)
                    + horse(weights, sights, square, 1, WIDTH)
                    + horse(weights, sights, square, -1, WIDTH);
        }
        return sum;
    }

    private int horse(int[] weights, int sights, int square, int ahead, int aside) {
        return (cells[square + ahead] >> 31)
                & (end(weights, sights, square + 2 * ahead + aside) + end(weights, sights, square + 2 * ahead - aside));
    }

    private int elephants(int[] weights) {
        int sum = 0;
        for (int left = standing & piecesOf[Codes.ELEPHANT]; left != 0; left &= left - 1) {
            int square = squareOf[Integer.numberOfTrailingZeros(left)];
            int sights = Sights.of(cells[square] & CODE_MASK);
            sum += elephant(weights, sights, square, WIDTH, 1)
                    + elephant(weights, sights, square, -WIDTH, 1)
                    + elephant(weights, sights, square, 1, WIDTH)
                    + elephant(weights, sights, square, -1, WIDTH);
        }
        return sum;
    }

    private int elephant(int[] weights, int sights, int square, int ahead, int aside) {
        int one = (cells[square + 2 * ahead + aside] >> 31) & end(weights, sights, square + 3 * ahead + 2 * aside);
        int other = (cells[square + 2 * ahead - aside] >> 31) & end(weights, sights, square + 3 * ahead - 2 * aside);
        return (cells[square + ahead] >> 31) & (one + other);
    }

    private int soldiers(int[] weights) {
        int sum = 0;
        for (int left = standing & piecesOf[Codes.SOLDIER]; left != 0; left &= left - 1) {
            int square = squareOf[Integer.numberOfTrailingZeros(left)];
            int code = cells[square] & CODE_MASK;
            int sights = Sights.of(code);
            // Of the soldiers' codes only Han's has the bit of 8.
            int ahead = square + WIDTH - ((code & 8) << 2);
            sum += weigh(weights, sights + (cells[square - 1] & CODE_MASK))
                    + weigh(weights, sights + (cells[square + 1] & CODE_MASK))
                    + weigh(weights, sights + (cells[ahead] & CODE_MASK));
        }
        return sum;
    }

    private int view(int[] weights, int sights, int square, int length) {
        return end(weights, sights, square) + weigh(weights, sights + Sights.LENGTHS + length);
    }

    private int end(int[] weights, int sights, int square) {
        return weigh(weights, sights + cells[square]);
    }

    /** The mask drops an empty cell's sign, and spares the check of the index. */
    private static int weigh(int[] weights, int index) {
        return weights[index & (weights.length - 1)];
    }

    /** The next occupied place of a line, or its last. */
    private static int above(int line, int place, int length) {
        return Integer.numberOfTrailingZeros((line & -2 << place) | 1 << (WALL + length - 1));
    }

    private static int below(int line, int place) {
        return 31 - Integer.numberOfLeadingZeros((line & ~(-1 << place)) | 1 << WALL);
    }

    private void toggle(int piece, int square) {
        standing ^= 1 << piece;
        lines[square >> 4] ^= 1 << (square & 15);
        lines[WIDTH + (square & 15)] ^= 1 << (square >> 4);
    }
}
