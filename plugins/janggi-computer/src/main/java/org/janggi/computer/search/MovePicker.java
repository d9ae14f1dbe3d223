package org.janggi.computer.search;

import org.janggi.computer.eval.Codes;
import org.janggi.engine.rules.Board;

/** Hands out one ply's moves, the likeliest first. Most searches end early, so each stage is prepared only when it is reached. */
final class MovePicker {
    private static final int KILLER = 1 << 15;
    private static final int PASS_PENALTY = 5500;
    /** The history score for each point that a move takes out of danger. */
    private static final int ESCAPE = 1400;

    private static final int MOVE_BITS = 14;
    private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

    private enum Stage {
        TT_MOVE,
        GENERATE,
        CAPTURES,
        QUIET,
        LOSING
    }

    int killer;

    /** The moves that have been searched without success. */
    private final int[] tried = new int[Board.MAX_MOVES + 1];

    private final Threats threats = new Threats();

    private final int[] moves = new int[Board.MAX_MOVES];
    /** Each is a rank above a move, so that the greatest is the next. */
    private final int[] ranked = new int[Board.MAX_MOVES + 1];

    private final int[] losing = new int[Board.MAX_MOVES];

    private Stage stage = Stage.TT_MOVE;
    private int ttMove;
    private boolean all;
    private boolean withQuiet;
    private boolean withPass;

    private boolean knowsThreats;

    private int triedCount;
    private int left;
    private int losingCount;
    private int losingAt;

    /**
     * @param move the table's move, or 0
     * @param everyMove or else only the captures that lose nothing in a static exchange
     */
    void begin(int move, boolean everyMove, boolean mayPass) {
        stage = Stage.TT_MOVE;
        knowsThreats = false;
        triedCount = 0;
        ttMove = move;
        all = everyMove;
        withQuiet = everyMove;
        withPass = mayPass;
    }

    void dropQuiet() {
        withQuiet = false;
    }

    /** The next move, or 0. */
    int next(SearchStack stack, History history) {
        if (stage == Stage.TT_MOVE) {
            stage = Stage.GENERATE;
            if (ttMove != 0 && (SearchStack.isPass(ttMove) ? withPass : all || stack.isCapture(ttMove))) {
                return ttMove;
            }
        }
        if (stage == Stage.GENERATE) {
            rankCaptures(stack, history);
            stage = Stage.CAPTURES;
        }
        if (stage == Stage.CAPTURES) {
            for (int move = takeBest(); move != 0; move = takeBest()) {
                if (stack.board.exchangeGains(move, 0)) {
                    return move;
                }
                losing[losingCount++] = move;
            }
            if (withQuiet) {
                rankQuiet(stack, history);
            }
            stage = Stage.QUIET;
        }
        if (stage == Stage.QUIET && withQuiet && left > 0) {
            return takeBest();
        }
        stage = Stage.LOSING;
        return all && losingAt < losingCount ? losing[losingAt++] : 0;
    }

    /** How well a move that was handed out has done so far. */
    int historyScore(SearchStack stack, History history, int move) {
        return history.of(stack, move)
                + (knowsThreats && !stack.isCapture(move) ? threatHistory(stack.board, history, move) : 0);
    }

    void failed(int move) {
        tried[triedCount++] = move;
    }

    /** Rewards the move that ended the search, at the cost of those that {@link #failed}. */
    void learn(SearchStack stack, History history, int best, int depth) {
        boolean quiet = !stack.isCapture(best);
        update(stack, history, best, History.bonus(depth));
        for (int i = 0; i < triedCount; i++) {
            if (quiet || stack.isCapture(tried[i])) {
                update(stack, history, tried[i], -History.bonus(depth));
            }
        }
        killer = quiet ? best : killer;
    }

    private void update(SearchStack stack, History history, int move, int bonus) {
        history.update(stack, move, bonus);
        if (knowsThreats && !stack.isCapture(move)) {
            history.updateThreatHistory(stack.board, move, threats, bonus);
        }
    }

    private int threatHistory(Board board, History history, int move) {
        return history.threatHistory(board, move, threats)
                + ESCAPE * threats.saved(move, Codes.points(board.codeAt(Board.from(move))));
    }

    private void rankCaptures(SearchStack stack, History history) {
        Board board = stack.board;
        left = 0;
        losingCount = 0;
        losingAt = 0;
        for (int i = board.captures(moves, 0); --i >= 0; ) {
            int move = moves[i];
            int gain = 500 * Codes.points(board.codeAt(Board.to(move)))
                    - 30 * Codes.points(board.codeAt(Board.from(move)));
            add(move, gain + history.ofCapture(board, move) / 16);
        }
    }

    private void rankQuiet(SearchStack stack, History history) {
        Board board = stack.board;
        short[] afterLast = history.after(stack, 1);
        short[] afterOwn = history.after(stack, 2);
        threats.find(board, moves);
        knowsThreats = true;
        for (int i = 0, count = board.pieceMoves(board.sideToMove(), moves, 0); i < count; i++) {
            int move = moves[i];
            if (board.codeAt(Board.to(move)) == Board.EMPTY) {
                int historyScore =
                        history.ofQuiet(board, move, afterLast, afterOwn) + threatHistory(board, history, move);
                add(move, move == killer ? KILLER : historyScore >> 2);
            }
        }
        if (withPass) {
            add(board.pass(), (history.ofQuiet(board, board.pass(), afterLast, afterOwn) >> 2) - PASS_PENALTY);
        }
    }

    private void add(int move, int rank) {
        if (move != ttMove) {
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
