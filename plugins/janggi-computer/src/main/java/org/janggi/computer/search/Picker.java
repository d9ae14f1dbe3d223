package org.janggi.computer.search;

import org.janggi.computer.eval.Codes;
import org.janggi.engine.rules.Board;

/** Hands out one ply's moves, the likeliest first. Most searches end early, so each stage is prepared only when it is reached. */
final class Picker {
    private static final int KILLER = 1 << 15;
    private static final int PASS_PENALTY = 2000;
    private static final int MOVE_BITS = 14;
    private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

    private enum Stage {
        KNOWN,
        GENERATE,
        CAPTURES,
        QUIET,
        LOSING
    }

    /** The moves that have been searched without success. */
    final int[] tried = new int[Board.MAX_MOVES + 1];

    int killer;

    private final int[] moves = new int[Board.MAX_MOVES];
    /** Each is a rank above a move, so that the greatest is the next. */
    private final int[] ranked = new int[Board.MAX_MOVES + 1];

    private final int[] losing = new int[Board.MAX_MOVES];

    private Stage stage = Stage.KNOWN;
    private int first;
    private boolean all;
    private boolean withQuiet;
    private boolean withPass;
    private int quietCount;
    private int left;
    private int losingCount;
    private int losingAt;

    /**
     * @param known the table's move, or 0
     * @param everyMove or else only the captures that lose nothing
     */
    void begin(int known, boolean everyMove, boolean mayPass) {
        stage = Stage.KNOWN;
        first = known;
        all = everyMove;
        withQuiet = everyMove;
        withPass = mayPass;
    }

    void dropQuiet() {
        withQuiet = false;
    }

    /** The next move, or 0. */
    int next(Walk walk, History history) {
        if (stage == Stage.KNOWN) {
            stage = Stage.GENERATE;
            if (first != 0 && (Walk.isPass(first) ? withPass : all || walk.isCapture(first))) {
                return first;
            }
        }
        if (stage == Stage.GENERATE) {
            rankCaptures(walk, history);
            stage = Stage.CAPTURES;
        }
        if (stage == Stage.CAPTURES) {
            for (int move = takeBest(); move != 0; move = takeBest()) {
                if (Exchange.gains(walk.board, move, 0)) {
                    return move;
                }
                losing[losingCount++] = move;
            }
            if (withQuiet) {
                rankQuiet(walk, history);
            }
            stage = Stage.QUIET;
        }
        if (stage == Stage.QUIET && withQuiet && left > 0) {
            return takeBest();
        }
        stage = Stage.LOSING;
        return all && losingAt < losingCount ? losing[losingAt++] : 0;
    }

    /** Leaves the quiet moves at the start of {@link #moves}. */
    private void rankCaptures(Walk walk, History history) {
        Board board = walk.board;
        int count = board.pieceMoves(board.sideToMove(), moves, 0);
        int quiet = 0;
        left = 0;
        losingCount = 0;
        losingAt = 0;
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            int victim = board.codeAt(Board.to(move));
            if (victim == Board.EMPTY) {
                moves[quiet++] = move;
            } else {
                add(
                        move,
                        500 * Codes.points(victim)
                                - 30 * Codes.points(board.codeAt(Board.from(move)))
                                + history.of(walk, move) / 16);
            }
        }
        quietCount = quiet;
    }

    private void rankQuiet(Walk walk, History history) {
        history.focus(walk);
        for (int i = 0; i < quietCount; i++) {
            add(moves[i], moves[i] == killer ? KILLER : history.ofQuiet(walk.board, moves[i]) >> 2);
        }
        if (withPass) {
            add(walk.board.pass(), (history.ofQuiet(walk.board, walk.board.pass()) >> 2) - PASS_PENALTY);
        }
    }

    private void add(int move, int rank) {
        if (move != first) {
            ranked[left++] = rank << MOVE_BITS | move;
        }
    }

    private int takeBest() {
        if (left == 0) {
            return 0;
        }
        // The greatest is carried to the end without a branch.
        int best = ranked[0];
        left--;
        for (int i = 0; i < left; i++) {
            int other = ranked[i + 1];
            ranked[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        return best & MOVE_MASK;
    }
}
