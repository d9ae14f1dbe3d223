package org.janggi.computer.search;

import java.util.Arrays;
import org.janggi.computer.eval.Codes;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.Point;

/** Where the side that is not to move could go, and with how cheap a piece. */
final class Threats {
    private static final byte NONE = Byte.MAX_VALUE;
    /** A general takes only what nothing protects, so it counts as the dearest piece. */
    private static final int GENERAL = 20;

    private final byte[] cheapest = new byte[Point.COUNT];

    /** @param spare room for a list of moves */
    void find(Board board, int[] spare) {
        Arrays.fill(cheapest, NONE);
        for (int i = board.pieceMoves(board.sideToMove().opponent(), spare, 0); --i >= 0; ) {
            int points = Codes.points(board.codeAt(Board.from(spare[i])));
            int to = Board.to(spare[i]);
            cheapest[to] = (byte) Math.min(cheapest[to], points == 0 ? GENERAL : points);
        }
    }

    /** Two bits: whether a move leaves an attacked point, and whether it goes to one. */
    int around(int move) {
        return (cheapest[Board.from(move)] - NONE) >>> 31 << 1 | (cheapest[Board.to(move)] - NONE) >>> 31;
    }

    /** The points that a piece saves by leaving a cheaper one's reach, less those that it risks where it goes. */
    int saved(int move, int points) {
        return Math.max(0, points - cheapest[Board.from(move)]) - Math.max(0, points - cheapest[Board.to(move)]);
    }
}
