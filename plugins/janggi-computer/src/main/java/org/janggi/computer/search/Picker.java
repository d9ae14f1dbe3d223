package org.janggi.computer.search;

import org.janggi.computer.eval.Codes;
import org.janggi.engine.rules.Board;

/** Hands out one ply's moves, the likeliest first: the table's, sound captures, the killer, quiet moves, the rest. */
final class Picker {
    private static final int FIRST = 1 << 16;
    private static final int CAPTURE = 1 << 15;
    private static final int KILLER = 1 << 14;
    private static final int LOSING = -(1 << 16);
    private static final int MOVE_BITS = 14;
    private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

    final int[] moves = new int[Board.MAX_MOVES];
    /** The moves that have been searched without success. */
    final int[] tried = new int[Board.MAX_MOVES + 1];

    int killer;

    /** Each is a rank above a move, so that the greatest is the next. */
    private final int[] ranked = new int[Board.MAX_MOVES + 1];

    private int generated;
    private int left;

    /** The ply has a new position. */
    void clear() {
        generated = -1;
    }

    /** Fills {@link #moves}, once for both the evaluation and the search, and gives their number. */
    int generate(Board board) {
        if (generated < 0) {
            generated = board.pieceMoves(board.sideToMove(), moves, 0);
        }
        return generated;
    }

    void rank(Walk walk, History history, int first, boolean withQuiet) {
        Board board = walk.board;
        int count = generate(board);
        left = 0;
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            int victim = board.codeAt(Board.to(move));
            if (victim != Board.EMPTY) {
                add(
                        move,
                        move == first
                                ? FIRST
                                : CAPTURE
                                        + 500 * Codes.points(victim)
                                        - 30 * Codes.points(board.codeAt(Board.from(move)))
                                        + history.of(walk, move) / 16);
            } else if (withQuiet) {
                add(move, move == first ? FIRST : move == killer ? KILLER : history.of(walk, move) / 4);
            }
        }
    }

    void addPass(Walk walk, History history, int first) {
        int pass = walk.board.pass();
        add(pass, pass == first ? FIRST : history.of(walk, pass) / 4 - 2000);
    }

    /** The next move, or 0. */
    int next(Board board, boolean withLosing) {
        while (left > 0) {
            int at = 0;
            int best = ranked[0];
            for (int i = 1; i < left; i++) {
                if (ranked[i] > best) {
                    best = ranked[i];
                    at = i;
                }
            }
            ranked[at] = ranked[--left];
            int move = best & MOVE_MASK;
            int rank = best >> MOVE_BITS;
            if (rank <= KILLER || rank == FIRST || Exchange.gains(board, move, 0)) {
                return move;
            } else if (withLosing) {
                add(move, rank - CAPTURE + LOSING);
            }
        }
        return 0;
    }

    void dropQuiet(Walk walk) {
        int kept = 0;
        for (int i = 0; i < left; i++) {
            ranked[kept] = ranked[i];
            kept += walk.isCapture(ranked[i] & MOVE_MASK) ? 1 : 0;
        }
        left = kept;
    }

    private void add(int move, int rank) {
        ranked[left++] = rank << MOVE_BITS | move;
    }
}
