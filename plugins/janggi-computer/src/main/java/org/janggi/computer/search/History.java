package org.janggi.computer.search;

import java.util.Arrays;
import org.janggi.computer.eval.Features;
import org.janggi.computer.eval.Network;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.Side;

/** Which moves have been good so far: in themselves, and after the last two moves. */
final class History {
    private static final int LIMIT = 16_384;

    private final short[] byFromTo = new short[2 << 14];
    /** By piece, point and {@link Threats#around}. */
    private final short[] byThreats = new short[Features.INPUTS << 2];

    private final short[] byVictim = new short[Features.INPUTS << 4];
    /** By the {@link PieceSquareIndex} of an earlier move and of this one. */
    private final short[][] continuation = new short[PieceSquareIndex.COUNT][PieceSquareIndex.COUNT];

    /** The bonus for a cutoff at this depth. */
    static int bonus(int depth) {
        return Math.min(2000, 360 * depth - 100);
    }

    void clear() {
        Arrays.fill(byFromTo, (short) 0);
        Arrays.fill(byThreats, (short) 0);
        Arrays.fill(byVictim, (short) 0);
        for (short[] row : continuation) {
            Arrays.fill(row, (short) 0);
        }
    }

    int of(SearchStack stack, int move) {
        return stack.isCapture(move)
                ? ofCapture(stack.board, move)
                : ofQuiet(stack.board, move, after(stack, 1), after(stack, 2));
    }

    int ofCapture(Board board, int move) {
        return byVictim[pieceSquare(board, move) << 4 | board.codeAt(Board.to(move))];
    }

    /** How moves have done after the one so many plies ago. */
    short[] after(SearchStack stack, int pliesAgo) {
        return continuation[PieceSquareIndex.of(stack.pieceSquare(pliesAgo))];
    }

    int ofQuiet(Board board, int move, short[] afterLast, short[] afterOwn) {
        int index = PieceSquareIndex.of(pieceSquare(board, move));
        return byFromTo[fromTo(board, move)] + afterLast[index] + afterOwn[index];
    }

    int threatHistory(Board board, int move, Threats threats) {
        return byThreats[pieceSquare(board, move) << 2 | threats.around(move)];
    }

    void updateThreatHistory(Board board, int move, Threats threats, int bonus) {
        applyBonus(byThreats, pieceSquare(board, move) << 2 | threats.around(move), bonus);
    }

    /** For the quiet move that led here: in itself, and as an answer to the one before it. */
    void updateLast(SearchStack stack, int bonus, int asAnswer) {
        applyBonus(byFromTo, fromTo(stack.board, stack.lastMove()) ^ 1, bonus);
        if (asAnswer != 0) {
            applyBonus(after(stack, 2), PieceSquareIndex.of(stack.pieceSquare(1)), asAnswer);
            applyBonus(after(stack, 3), PieceSquareIndex.of(stack.pieceSquare(1)), asAnswer);
        }
    }

    void update(SearchStack stack, int move, int bonus) {
        int pieceSquare = pieceSquare(stack.board, move);
        if (stack.isCapture(move)) {
            applyBonus(byVictim, pieceSquare << 4 | stack.board.codeAt(Board.to(move)), bonus);
        } else {
            applyBonus(byFromTo, fromTo(stack.board, move), bonus);
            applyBonus(after(stack, 1), PieceSquareIndex.of(pieceSquare), bonus);
            applyBonus(after(stack, 2), PieceSquareIndex.of(pieceSquare), bonus);
        }
    }

    private static int pieceSquare(Board board, int move) {
        return Network.at(board.codeAt(Board.from(move)), Board.to(move));
    }

    private static int fromTo(Board board, int move) {
        return move << 1 | (board.sideToMove() == Side.CHO ? 0 : 1);
    }

    private static void applyBonus(short[] table, int at, int bonus) {
        table[at] = (short) (table[at] + bonus - table[at] * Math.abs(bonus) / LIMIT);
    }
}
