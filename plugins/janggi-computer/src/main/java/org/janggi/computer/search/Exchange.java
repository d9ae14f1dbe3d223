package org.janggi.computer.search;

import org.janggi.computer.eval.Codes;
import org.janggi.engine.rules.Board;

/** Plays out the captures on one point, on the board itself, since each capture can give a cannon its screen. */
final class Exchange {
    private static final int GENERAL = 100;

    private Exchange() {}

    /** Whether a move that is no pass gains at least so many points. */
    static boolean gains(Board board, int move, int least) {
        int surplus = worth(board.codeAt(Board.to(move))) - least;
        if (surplus < 0) {
            return false;
        }
        if (surplus >= worth(board.codeAt(Board.from(move)))) {
            return true;
        }
        long undo = board.make(move);
        int from = board.cheapestAttacker(Board.to(move));
        boolean refuted = from >= 0 && gains(board, Board.move(from, Board.to(move)), surplus + 1);
        board.unmake(move, undo);
        return !refuted;
    }

    private static int worth(int code) {
        return code != Board.EMPTY && Codes.kind(code) == 0 ? GENERAL : Codes.points(code);
    }
}
