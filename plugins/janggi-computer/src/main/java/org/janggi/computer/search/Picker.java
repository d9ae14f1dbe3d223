package org.janggi.computer.search;

import org.janggi.computer.eval.Codes;
import org.janggi.engine.rules.Board;

/** Hands out one ply's moves, the likeliest first. Most searches end early, so each stage is prepared only when it is reached. */
final class Picker {
    private static final int KILLER = 1 << 15;
    private static final int PASS_PENALTY = 3500;
    /** The merit of a point that a move takes out of danger. */
    private static final int ESCAPE = 1400;

    private static final int MOVE_BITS = 14;
    private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

    private enum Stage {
        KNOWN,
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

    private Stage stage = Stage.KNOWN;
    private int first;
    private boolean all;
    private boolean withQuiet;
    private boolean withPass;

    private boolean knowsThreats;

    private int triedCount;
    private int left;
    private int losingCount;
    private int losingAt;

    /**
     * @param known the table's move, or 0
     * @param everyMove or else only the captures that lose nothing
     */
    void begin(int known, boolean everyMove, boolean mayPass) {
        stage = Stage.KNOWN;
        knowsThreats = false;
        triedCount = 0;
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
                if (walk.board.exchangeGains(move, 0)) {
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

    /** How well a move that was handed out has done so far. */
    int merit(Walk walk, History history, int move) {
        return history.of(walk, move)
                + (knowsThreats && !walk.isCapture(move) ? amidThreats(walk.board, history, move) : 0);
    }

    void failed(int move) {
        tried[triedCount++] = move;
    }

    /** Rewards the move that ended the search, at the cost of those that {@link #failed}. */
    void learn(Walk walk, History history, int best, int depth) {
        boolean quiet = !walk.isCapture(best);
        reward(walk, history, best, History.bonus(depth));
        for (int i = 0; i < triedCount; i++) {
            if (quiet || walk.isCapture(tried[i])) {
                reward(walk, history, tried[i], -History.bonus(depth) * 5 / 4);
            }
        }
        killer = quiet ? best : killer;
    }

    private void reward(Walk walk, History history, int move, int bonus) {
        history.reward(walk, move, bonus);
        if (knowsThreats && !walk.isCapture(move)) {
            history.rewardAmidThreats(walk.board, move, threats, bonus);
        }
    }

    private int amidThreats(Board board, History history, int move) {
        return history.amidThreats(board, move, threats)
                + ESCAPE * threats.saved(move, Codes.points(board.codeAt(Board.from(move))));
    }

    private void rankCaptures(Walk walk, History history) {
        Board board = walk.board;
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

    private void rankQuiet(Walk walk, History history) {
        Board board = walk.board;
        short[] afterLast = history.after(walk, 1);
        short[] afterOwn = history.after(walk, 2);
        threats.find(board, moves);
        knowsThreats = true;
        for (int i = 0, count = board.pieceMoves(board.sideToMove(), moves, 0); i < count; i++) {
            int move = moves[i];
            if (board.codeAt(Board.to(move)) == Board.EMPTY) {
                int merit = history.ofQuiet(board, move, afterLast, afterOwn) + amidThreats(board, history, move);
                add(move, move == killer ? KILLER : merit >> 2);
            }
        }
        if (withPass) {
            add(board.pass(), (history.ofQuiet(board, board.pass(), afterLast, afterOwn) >> 2) - PASS_PENALTY);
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
