package org.janggi.computer.search;

import static org.janggi.computer.search.Transpositions.EXACT;
import static org.janggi.computer.search.Transpositions.LOWER;
import static org.janggi.computer.search.Transpositions.UNKNOWN;
import static org.janggi.computer.search.Transpositions.UPPER;
import static org.janggi.engine.analysis.Score.DECISIVE;
import static org.janggi.engine.analysis.Score.MATE;
import static org.janggi.engine.analysis.Score.WIN;

import java.util.Arrays;
import org.janggi.computer.eval.Codes;
import org.janggi.engine.rules.Board;

/** One thread's principal-variation search below the root. Nothing here allocates. */
final class Search {
    static final int INFINITE = MATE + 1;

    private static final int LEAVE_OUT = Integer.MIN_VALUE;
    private static final int NODES_PER_CHECK = 256;
    private static final int HIGHEST_ESTIMATE = 10_000;
    /** With fewer points on the board, having to move can hurt. */
    private static final int FEWEST_POINTS_TO_SKIP = 25;

    private static final int[] LOGS = new int[256];

    static {
        Arrays.setAll(LOGS, n -> (int) (22 * Math.log(Math.max(1, n))));
    }

    final Walk walk;
    private final Board board;
    private final Transpositions table;
    private final History history;
    private final Picker[] pickers;
    private final Variations variations;
    private final Budget budget;
    private final int[] evaluations = new int[Walk.MAX_PLY + 1];

    private int unspentNodes;
    private boolean stopped;

    Search(Walk walk, Transpositions table, Workspace space, Budget budget) {
        this.walk = walk;
        this.table = table;
        this.budget = budget;
        board = walk.board;
        history = space.history;
        pickers = space.pickers;
        variations = space.variations;
        evaluations[0] = UNKNOWN;
    }

    /** Once it is, every score is meaningless. */
    boolean isStopped() {
        return stopped;
    }

    void settleAccount() {
        stopped = budget.spend(unspentNodes);
        unspentNodes = 0;
    }

    /** The score at first sight. */
    int glance() {
        return evaluate(0);
    }

    /** @param cut whether a cutoff is expected here */
    int search(int alpha, int beta, int depth, boolean cut) {
        if (depth <= 0) {
            return quiesce(alpha, beta);
        }
        int ply = walk.ply;
        int verdict = enter();
        if (verdict != Walk.OPEN) {
            return verdict;
        }
        if (alpha >= MATE - ply - 1 || beta <= ply - MATE) {
            return alpha >= MATE - ply - 1 ? alpha : beta;
        }
        boolean principal = beta - alpha > 1;
        long entry = table.find(walk.key());
        if (!principal && Transpositions.depth(entry) >= depth && Transpositions.settles(entry, beta, ply)) {
            return Transpositions.score(entry, ply);
        }
        boolean forced = walk.inCheck() || walk.inBikjang();
        evaluations[ply] = forced ? UNKNOWN : evaluate(entry);
        pickers[ply + 1].killer = 0;
        if (!principal && !forced && Math.abs(beta) < DECISIVE) {
            int pruned = prune(beta, depth, cut, entry);
            if (pruned != Walk.OPEN) {
                return pruned;
            }
        }
        int first = Transpositions.move(entry);
        int extension = 0;
        int known = Transpositions.score(entry, ply);
        if (first != 0
                && depth >= 7
                && ply < 3 * depth + 12
                && Transpositions.depth(entry) >= depth - 3
                && (Transpositions.bound(entry) & LOWER) != 0
                && Math.abs(known) < DECISIVE) {
            // A move far better than all the others deserves a deeper look.
            int bar = known - 3 * depth;
            int others = searchMoves(bar - 1, bar, depth / 2, cut, first, LEAVE_OUT);
            if (others >= bar && bar >= beta) {
                return bar;
            }
            extension = others < bar ? 1 : known >= beta || cut ? -1 : 0;
        }
        return searchMoves(
                alpha, beta, first == 0 && depth >= 4 && (principal || cut) ? depth - 1 : depth, cut, first, extension);
    }

    /** A score to return without trying the moves, or {@link Walk#OPEN}. */
    private int prune(int beta, int depth, boolean cut, long entry) {
        int ply = walk.ply;
        int estimate = walk.fade(evaluations[ply]);
        if (Transpositions.settles(entry, estimate, ply) && Math.abs(Transpositions.score(entry, ply)) < DECISIVE) {
            estimate = Transpositions.score(entry, ply);
        }
        if (depth <= 7 && estimate - 85 * depth + (isImproving() ? 55 : 0) >= beta) {
            return (estimate + beta) / 2;
        }
        if (depth >= 3 && estimate >= beta && !walk.followsPass() && walk.evaluator.points() >= FEWEST_POINTS_TO_SKIP) {
            walk.skip();
            int score = -search(-beta, 1 - beta, depth - 4 - depth / 4 - Math.min(3, (estimate - beta) / 220), !cut);
            walk.unmake();
            if (score >= beta) {
                return score >= DECISIVE ? beta : score;
            }
        }
        return Walk.OPEN;
    }

    /** @param extension for the {@code first} move; or {@link #LEAVE_OUT} */
    private int searchMoves(int floor, int beta, int depth, boolean cut, int first, int extension) {
        int ply = walk.ply;
        boolean leavesOut = extension == LEAVE_OUT;
        boolean principal = beta - floor > 1;
        boolean bikjang = walk.inBikjang();
        boolean calm = evaluations[ply] != UNKNOWN;
        boolean improving = isImproving();
        int best = bikjang ? walk.settlement() : -INFINITE;
        int alpha = Math.max(floor, best);
        int bestMove = 0;
        int count = 0;
        int tried = 0;
        Picker picker = pickers[ply];
        picker.begin(first, true, !bikjang && walk.mayPass());
        for (int move; alpha < beta && (move = picker.next(walk, history)) != 0; ) {
            if ((leavesOut && move == first) || !walk.allows(move, bikjang)) {
                continue;
            }
            boolean quiet = !walk.isCapture(move);
            int merit = history.of(walk, move);
            int reduction = LOGS[depth] * LOGS[++count] + (quiet ? 800 - merit / 9 : -300);

            boolean seeksDraw = calm && evaluations[ply] < 0 && walk.offersDraw(move);
            if (best > -DECISIVE && calm) {
                int reduced = Math.max(0, depth - reduction / 1024);
                // With a win on points in hand only a mate is better, and that can be any move.
                if (alpha < DECISIVE && count == (4 + depth * depth) / (improving ? 1 : 2) + (principal ? 4 : 1)) {
                    picker.dropQuiet();
                }
                boolean futile = quiet && reduced <= 6 && walk.fade(evaluations[ply]) + 110 + 100 * reduced <= alpha;
                if (!seeksDraw
                        && ((futile && !board.givesCheck(move))
                                || (quiet && depth <= 4 && merit < -4000 * depth)
                                || losesTooMuch(move, quiet, depth, reduced))) {
                    continue;
                }
            }
            walk.make(move);
            int next = depth - 1 + (move == first ? extension : 0);
            reduction += (cut ? 1100 : 0)
                    + (improving ? 0 : 500)
                    - (principal ? 900 : 0)
                    - (walk.inCheck() || seeksDraw ? 1100 : 0);
            int score = count == 1
                    ? -search(-beta, -alpha, next, !principal && !cut)
                    : searchLater(alpha, beta, next, depth >= 2 && count > 2 ? reduction / 1024 : 0, cut);
            walk.unmake();
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                variations.extend(ply, move);
            }
            picker.tried[tried] = move;
            tried += score < beta ? 1 : 0;
        }
        if (best < -WIN && alpha < beta && !leavesOut && walk.passConcedes()) {
            int score = searchConcedingPass(alpha, beta, depth);
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                bestMove = board.pass();
                variations.extend(ply, bestMove);
            }
        }
        if (best == -INFINITE) {
            return leavesOut ? floor : walk.withoutMoves();
        }
        if (best >= beta && bestMove != 0) {
            learn(picker, bestMove, tried, depth);
        }
        if (!leavesOut) {
            table.store(
                    walk.key(),
                    bestMove,
                    best,
                    evaluations[ply],
                    depth,
                    best >= beta ? LOWER : best > floor ? EXACT : UPPER,
                    ply);
        }
        return best;
    }

    /** The score of a pass by the side that is behind: a loss on points at best, but the other side may mate instead. */
    int searchConcedingPass(int alpha, int beta, int depth) {
        int onPoints = walk.ply + 2 - WIN;
        if (onPoints <= alpha) {
            return onPoints;
        }
        walk.make(board.pass());
        int score = -search(-Math.min(beta, onPoints), -alpha, Math.max(1, depth - 1), false);
        walk.unmake();
        return Math.min(onPoints, score);
    }

    /** Searches a move after the first, which has just been made: cheaply at first, and in full only if it surprises. */
    int searchLater(int alpha, int beta, int depth, int reduction, boolean cut) {
        int reduced = Math.min(depth, Math.max(1, depth - reduction));
        int score = -search(-alpha - 1, -alpha, reduced, reduced < depth || !cut);
        if (score > alpha && reduced < depth) {
            score = -search(-alpha - 1, -alpha, depth, !cut);
        }
        return score > alpha && beta - alpha > 1 ? -search(-beta, -alpha, depth, false) : score;
    }

    private boolean losesTooMuch(int move, boolean quiet, int depth, int reduced) {
        return depth <= 7
                && !Walk.isPass(move)
                && !board.exchangeGains(move, quiet ? -reduced * reduced / 2 : -2 * depth);
    }

    private void learn(Picker picker, int bestMove, int tried, int depth) {
        int bonus = Math.min(2000, 220 * depth - 100);
        boolean quiet = !walk.isCapture(bestMove);
        history.reward(walk, bestMove, bonus);
        for (int i = 0; i < tried; i++) {
            if (quiet || walk.isCapture(picker.tried[i])) {
                history.reward(walk, picker.tried[i], -bonus);
            }
        }
        picker.killer = quiet ? bestMove : picker.killer;
    }

    /** Follows captures, and the answers to check and bikjang, until the position is quiet. */
    private int quiesce(int floor, int beta) {
        int ply = walk.ply;
        int verdict = enter();
        if (verdict != Walk.OPEN) {
            return verdict;
        }
        long entry = table.find(walk.key());
        if (beta - floor == 1 && Transpositions.settles(entry, beta, ply)) {
            return Transpositions.score(entry, ply);
        }
        boolean bikjang = walk.inBikjang();
        boolean forced = bikjang || walk.inCheck();
        int evaluation = forced ? UNKNOWN : evaluate(entry);
        int standing = bikjang ? walk.settlement() : forced ? ply - MATE : walk.fade(evaluation);
        int best = standing;
        int alpha = Math.max(floor, best);
        int bestMove = 0;
        Picker picker = pickers[ply];
        picker.begin(Transpositions.move(entry), forced, false);
        for (int move; alpha < beta && (move = picker.next(walk, history)) != 0; ) {
            boolean hopeless = !forced
                    && standing + 250 + 130 * Codes.points(board.codeAt(Board.to(move))) <= alpha
                    && !walk.mayDecideCount(move);
            if (hopeless || !walk.allows(move, bikjang)) {
                continue;
            }
            walk.make(move);
            int score = -quiesce(-beta, -alpha);
            walk.unmake();
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                variations.extend(ply, move);
            }
            if (forced && score > -DECISIVE) {
                picker.dropQuiet();
            }
        }
        table.store(walk.key(), bestMove, best, evaluation, 0, best >= beta ? LOWER : UPPER, ply);
        return best;
    }

    /** Counts a node, and gives its score if it needs no search. */
    private int enter() {
        variations.clear(walk.ply);
        if (++unspentNodes >= NODES_PER_CHECK) {
            settleAccount();
        }
        return stopped ? 0 : walk.ply >= Walk.MAX_PLY - 1 ? evaluate(0) : walk.verdict();
    }

    private int evaluate(long entry) {
        if (Transpositions.evaluation(entry) != UNKNOWN) {
            return Transpositions.evaluation(entry);
        }
        int evaluation = walk.evaluator.evaluate(board.sideToMove());
        return Math.max(-HIGHEST_ESTIMATE, Math.min(HIGHEST_ESTIMATE, evaluation));
    }

    private boolean isImproving() {
        int ply = walk.ply;
        return evaluations[ply] != UNKNOWN && (ply < 2 || evaluations[ply] > evaluations[ply - 2]);
    }
}
