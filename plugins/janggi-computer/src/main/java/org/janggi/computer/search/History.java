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
    /** By the {@link Placements} of an earlier move and of this one. */
    private final short[][] following = new short[Placements.COUNT][Placements.COUNT];

    /** What a move earns by ending a search of this depth. */
    static int bonus(int depth) {
        return Math.min(2000, 270 * depth - 100);
    }

    void clear() {
        Arrays.fill(byFromTo, (short) 0);
        Arrays.fill(byThreats, (short) 0);
        Arrays.fill(byVictim, (short) 0);
        for (short[] row : following) {
            Arrays.fill(row, (short) 0);
        }
    }

    int of(Walk walk, int move) {
        return walk.isCapture(move)
                ? ofCapture(walk.board, move)
                : ofQuiet(walk.board, move, after(walk, 1), after(walk, 2));
    }

    int ofCapture(Board board, int move) {
        return byVictim[arrival(board, move) << 4 | board.codeAt(Board.to(move))];
    }

    /** How moves have done after the one so many plies ago. */
    short[] after(Walk walk, int pliesAgo) {
        return following[Placements.of(walk.arrival(pliesAgo))];
    }

    int ofQuiet(Board board, int move, short[] afterLast, short[] afterOwn) {
        int placement = Placements.of(arrival(board, move));
        return byFromTo[fromTo(board, move)] + afterLast[placement] + afterOwn[placement];
    }

    int amidThreats(Board board, int move, Threats threats) {
        return byThreats[arrival(board, move) << 2 | threats.around(move)];
    }

    void rewardAmidThreats(Board board, int move, Threats threats, int bonus) {
        nudge(byThreats, arrival(board, move) << 2 | threats.around(move), bonus);
    }

    /** For the quiet move that led here: in itself, and as an answer to the one before it. */
    void rewardLast(Walk walk, int bonus, int asAnswer) {
        nudge(byFromTo, fromTo(walk.board, walk.lastMove()) ^ 1, bonus);
        if (asAnswer != 0) {
            nudge(after(walk, 2), Placements.of(walk.arrival(1)), asAnswer);
            nudge(after(walk, 3), Placements.of(walk.arrival(1)), asAnswer);
        }
    }

    void reward(Walk walk, int move, int bonus) {
        int arrival = arrival(walk.board, move);
        if (walk.isCapture(move)) {
            nudge(byVictim, arrival << 4 | walk.board.codeAt(Board.to(move)), bonus);
        } else {
            nudge(byFromTo, fromTo(walk.board, move), bonus);
            nudge(after(walk, 1), Placements.of(arrival), bonus);
            nudge(after(walk, 2), Placements.of(arrival), bonus);
        }
    }

    private static int arrival(Board board, int move) {
        return Network.at(board.codeAt(Board.from(move)), Board.to(move));
    }

    private static int fromTo(Board board, int move) {
        return move << 1 | (board.sideToMove() == Side.CHO ? 0 : 1);
    }

    private static void nudge(short[] table, int at, int bonus) {
        table[at] = (short) (table[at] + bonus - table[at] * Math.abs(bonus) / LIMIT);
    }
}
