package org.janggi.computer.search;

import static org.janggi.computer.search.TranspositionTable.EXACT;
import static org.janggi.computer.search.TranspositionTable.LOWER;
import static org.janggi.computer.search.TranspositionTable.UNKNOWN;
import static org.janggi.computer.search.TranspositionTable.UPPER;
import static org.janggi.engine.analysis.Score.DECISIVE;
import static org.janggi.engine.analysis.Score.MATE;
import static org.janggi.engine.analysis.Score.WIN;

import org.janggi.computer.eval.Codes;
import org.janggi.engine.rules.Board;

/** One thread's principal-variation search below the root. Nothing here allocates. */
final class Search {
    static final int INFINITE = MATE + 1;

    private static final int EXCLUDED = Integer.MIN_VALUE;
    private static final int NODES_PER_CHECK = 256;
    private static final int HIGHEST_ESTIMATE = 10_000;
    /** With fewer points on the board, having to move can hurt. */
    private static final int FEWEST_POINTS_FOR_NULL_MOVE = 25;

    /** What having the move is worth. */
    private static final int TEMPO = 20;

    final SearchStack stack;
    private final Board board;
    private final TranspositionTable table;
    private final History history;
    private final CorrectionHistory corrections;
    private final MovePicker[] pickers;
    private final PvTable pvTable;
    private final SearchBudget budget;

    // By ply: the evaluation as the table keeps it, the corrected one, and the cutoffs since two plies above.
    private final int[] rawEvaluations = new int[SearchStack.MAX_PLY + 1];
    private final int[] evaluations = new int[SearchStack.MAX_PLY + 1];
    private final int[] cutoffs = new int[SearchStack.MAX_PLY + 2];

    /** By ply: by how much the search that is about to begin there was reduced. */
    private final int[] reductions = new int[SearchStack.MAX_PLY + 1];

    private long nodes;
    private int unreportedNodes;
    private boolean stopped;

    Search(SearchStack stack, TranspositionTable table, ThreadData thread, SearchBudget budget) {
        this.stack = stack;
        this.table = table;
        this.budget = budget;
        board = stack.board;
        history = thread.history;
        corrections = thread.corrections;
        pickers = thread.pickers;
        pvTable = thread.pvTable;
        evaluations[0] = UNKNOWN;
    }

    /** Once it is, every score is meaningless. */
    boolean isStopped() {
        return stopped;
    }

    /** This thread's, so far. */
    long nodes() {
        return nodes + unreportedNodes;
    }

    void countNode() {
        if (++unreportedNodes >= NODES_PER_CHECK) {
            reportNodes();
        }
    }

    void reportNodes() {
        nodes += unreportedNodes;
        budget.addNodes(unreportedNodes);
        stopped = budget.isExhausted();
        unreportedNodes = 0;
    }

    /** The evaluation, with no search. */
    int staticScore() {
        return evaluate(0);
    }

    /** @param cutNode whether a cutoff is expected here */
    int search(int alpha, int beta, int depth, boolean cutNode) {
        int ply = stack.ply;
        int reduction = reductions[ply];
        reductions[ply] = 0;
        if (depth <= 0) {
            return quiescence(alpha, beta);
        }
        int ruleScore = enterNode();
        if (ruleScore != SearchStack.UNDECIDED) {
            return ruleScore;
        }
        if (alpha >= MATE - ply - 1 || beta <= ply - MATE) {
            return alpha >= MATE - ply - 1 ? alpha : beta;
        }
        boolean pvNode = beta - alpha > 1;
        long entry = table.find(stack.key());
        int ttMove = TranspositionTable.move(entry);
        int ttScore = TranspositionTable.score(entry, ply);
        if (!pvNode && TranspositionTable.depth(entry) >= depth && TranspositionTable.allowsCutoff(entry, beta, ply)) {
            if (ttMove != 0 && ttScore >= beta && !stack.isCapture(ttMove)) {
                history.update(stack, ttMove, History.bonus(depth) / 2);
            }
            return ttScore;
        }
        boolean forced = stack.inCheck() || stack.inBikjang();
        evaluateNode(entry, forced);
        if (reduction >= 3 && !forced && evaluations[ply - 1] != UNKNOWN && evaluations[ply] < -evaluations[ply - 1]) {
            // The move that was reduced so much turns out to gain.
            depth++;
        }
        if (!pvNode && !forced && Math.abs(beta) < DECISIVE) {
            int pruned = prune(beta, depth, cutNode, entry);
            if (pruned != SearchStack.UNDECIDED) {
                return pruned;
            }
        }
        int extension = 0;
        if (ttMove != 0
                && depth >= 6
                && ply < 3 * depth + 12
                && TranspositionTable.depth(entry) >= depth - 3
                && (TranspositionTable.bound(entry) & LOWER) != 0
                && Math.abs(ttScore) < DECISIVE) {
            // Singular extension: a move far better than all the others is searched more deeply.
            int singularBeta = ttScore - 3 * depth;
            int singularScore = searchMoves(singularBeta - 1, singularBeta, depth / 2, cutNode, ttMove, EXCLUDED);
            if (singularScore >= singularBeta && singularBeta >= beta) {
                return singularBeta;
            }
            int singular = !pvNode && singularScore < singularBeta - 20 ? 2 : 1;
            extension = singularScore < singularBeta ? singular : ttScore >= beta || cutNode ? -1 : 0;
        }
        boolean unordered = ttMove == 0 && depth >= 4 && (pvNode || cutNode);
        return searchMoves(alpha, beta, unordered ? depth - 1 : depth, cutNode, ttMove, extension);
    }

    /** Evaluates the position, and credits the move that led to it with the change. */
    private void evaluateNode(long entry, boolean forced) {
        int ply = stack.ply;
        rawEvaluations[ply] = forced ? UNKNOWN : evaluate(entry);
        evaluations[ply] = forced ? UNKNOWN : rawEvaluations[ply] + corrections.of(stack);
        if (!forced && stack.followsQuietMove() && evaluations[ply - 1] != UNKNOWN) {
            int gain = TEMPO - evaluations[ply - 1] - evaluations[ply];
            history.updateLast(stack, Math.max(-1000, Math.min(1000, 4 * gain)), 0);
        }
        pickers[ply + 1].killer = 0;
        cutoffs[ply + 2] = 0;
    }

    /** Razoring, reverse futility and the null move: a score to return without trying the moves, or {@link SearchStack#UNDECIDED}. */
    private int prune(int beta, int depth, boolean cutNode, long entry) {
        int estimate = withTableScore(stack.scaleToLimit(evaluations[stack.ply]), entry);
        if (depth <= 3 && estimate + 220 * depth < beta) {
            int score = quiescence(beta - 1, beta);
            if (score < beta) {
                return score;
            }
        }
        if (depth <= 7 && estimate - 78 * depth + (isImproving() ? 55 : 0) >= beta) {
            return (estimate + beta) / 2;
        }
        if (depth >= 2
                && estimate >= beta + 45
                && !stack.followsPass()
                && stack.material.points() >= FEWEST_POINTS_FOR_NULL_MOVE) {
            stack.makeNullMove();
            int score =
                    -search(-beta, 1 - beta, depth - 4 - depth / 4 - Math.min(3, (estimate - beta) / 220), !cutNode);
            stack.unmake();
            if (score >= beta) {
                return score >= DECISIVE ? beta : score;
            }
        }
        return SearchStack.UNDECIDED;
    }

    /** @param extension for the {@code ttMove} move; or {@link #EXCLUDED} */
    private int searchMoves(int originalAlpha, int beta, int depth, boolean cutNode, int ttMove, int extension) {
        int ply = stack.ply;
        boolean excludesMove = extension == EXCLUDED;
        boolean pvNode = beta - originalAlpha > 1;
        boolean bikjang = stack.inBikjang();
        boolean hasStaticEval = evaluations[ply] != UNKNOWN;
        boolean improving = isImproving();
        int best = bikjang ? stack.countScore() : -INFINITE;
        int alpha = Math.max(originalAlpha, best);
        int bestMove = 0;
        int count = 0;
        boolean ttMoveCaptures = ttMove != 0 && stack.isCapture(ttMove);
        MovePicker picker = pickers[ply];
        picker.begin(ttMove, true, !bikjang && stack.mayPass());
        for (int move; alpha < beta && (move = picker.next(stack, history)) != 0; ) {
            if ((excludesMove && move == ttMove) || !stack.allows(move, bikjang)) {
                continue;
            }
            boolean quiet = !stack.isCapture(move);
            int reduction = Reductions.ofMove(depth, ++count, quiet, picker.historyScore(stack, history, move));
            boolean seeksDraw = hasStaticEval && evaluations[ply] < 0 && stack.offersDraw(move);
            if (best > -DECISIVE && hasStaticEval) {
                // With a win on points in hand only a mate is better, and that can be any move.
                if (alpha < DECISIVE && count >= Reductions.lateMoveCount(depth, pvNode, improving)) {
                    picker.dropQuiet();
                }
                if (!seeksDraw && shouldPrune(move, alpha, depth, reduction)) {
                    continue;
                }
            }
            stack.make(move);
            int next = depth - 1 + (move == ttMove ? extension : 0);
            reduction += Reductions.ofPosition(pvNode, cutNode, improving)
                    + Reductions.ofContext(stack.inCheck() || seeksDraw, cutoffs[ply + 1] > 2, quiet && ttMoveCaptures);
            int plies = depth >= 2 && count > 2 ? Reductions.inPlies(reduction, alpha > WIN) : 0;
            int score = count == 1
                    ? -search(-beta, -alpha, next, !pvNode && !cutNode)
                    : searchLateMove(alpha, beta, best, next, plies, cutNode);
            stack.unmake();
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                pvTable.extend(ply, move);
            }
            if (score < beta) {
                picker.failed(move);
            }
        }
        if (best < -WIN && alpha < beta && !excludesMove && stack.passConcedes()) {
            int score = searchConcedingPass(alpha, beta, depth);
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                bestMove = board.pass();
                pvTable.extend(ply, bestMove);
            }
        }
        if (best == -INFINITE) {
            return excludesMove ? originalAlpha : stack.withoutMoves();
        }
        if (best >= beta && bestMove != 0) {
            cutoffs[ply]++;
            boolean surprise = hasStaticEval && evaluations[ply] <= originalAlpha;
            picker.learn(stack, history, bestMove, surprise ? depth + 1 : depth);
            best = nearer(beta, best, depth);
        } else if (bestMove == 0 && !excludesMove && (cutNode || pvNode) && stack.followsQuietMove()) {
            // A fail-low here means that the last move was good.
            history.updateLast(stack, History.bonus(depth) / 2, History.bonus(depth) / 2);
        }
        if (!excludesMove) {
            store(best, bestMove, best >= beta ? LOWER : best > originalAlpha ? EXACT : UPPER, depth);
        }
        return best;
    }

    /** A shallow search overstates by how much it fails high. */
    private static int nearer(int beta, int score, int depth) {
        return Math.abs(score) < DECISIVE && Math.abs(beta) < DECISIVE ? (score * depth + beta) / (depth + 1) : score;
    }

    /** The score of a pass by the side that is behind: a loss on points at best, but the other side may mate instead. */
    int searchConcedingPass(int alpha, int beta, int depth) {
        int onPoints = stack.ply + 2 - WIN;
        if (onPoints <= alpha) {
            return onPoints;
        }
        stack.make(board.pass());
        int score = -search(-Math.min(beta, onPoints), -alpha, Math.max(1, depth - 1), false);
        stack.unmake();
        return Math.min(onPoints, score);
    }

    /**
     * Searches a later move, which has just been made: reduced and in a null window, and in full only if it fails high.
     * One that beats the {@code best} score so far by much gets a ply more.
     */
    int searchLateMove(int alpha, int beta, int best, int depth, int reduction, boolean cutNode) {
        int reduced = Math.min(depth, Math.max(1, depth - reduction));
        reductions[stack.ply] = depth - reduced;
        int score = -search(-alpha - 1, -alpha, reduced, reduced < depth || !cutNode);
        if (score > alpha && reduced < depth) {
            depth += score > best + 50 + 3 * depth ? 1 : 0;
            score = -search(-alpha - 1, -alpha, depth, !cutNode);
        }
        return score > alpha && beta - alpha > 1 ? -search(-beta, -alpha, depth, false) : score;
    }

    /** Futility and static exchange pruning. */
    private boolean shouldPrune(int move, int alpha, int depth, int reduction) {
        boolean quiet = !stack.isCapture(move);
        int reduced = Math.max(0, depth - reduction / Reductions.PLY);
        boolean futile =
                quiet && reduced <= 6 && stack.scaleToLimit(evaluations[stack.ply]) + 60 + 95 * reduced <= alpha;
        if (futile && !board.givesCheck(move)) {
            return true;
        }
        int least = quiet ? -reduced * reduced * 7 / 8 : -4 * depth;
        return depth <= 7 && !SearchStack.isPass(move) && !board.exchangeGains(move, least);
    }

    /** Stores a score. If it is not a capture's, and its bound shows the way, it also corrects the evaluation. */
    private void store(int score, int move, int bound, int depth) {
        int ply = stack.ply;
        if (evaluations[ply] != UNKNOWN && Math.abs(score) < DECISIVE) {
            int error = score - stack.scaleToLimit(evaluations[ply]);
            if (move == 0 ? error < 0 : !stack.isCapture(move) && (bound != LOWER || error > 0)) {
                corrections.learn(stack, error, depth);
            }
        }
        table.store(stack.key(), move, score, rawEvaluations[ply], depth, bound, ply);
    }

    /** Follows captures, and the answers to check and bikjang, until the position is quiet. */
    private int quiescence(int originalAlpha, int beta) {
        int ply = stack.ply;
        int ruleScore = enterNode();
        if (ruleScore != SearchStack.UNDECIDED) {
            return ruleScore;
        }
        long entry = table.find(stack.key());
        if (beta - originalAlpha == 1 && TranspositionTable.allowsCutoff(entry, beta, ply)) {
            return TranspositionTable.score(entry, ply);
        }
        boolean bikjang = stack.inBikjang();
        boolean forced = bikjang || stack.inCheck();
        int evaluation = forced ? UNKNOWN : evaluate(entry);
        int standPat = bikjang
                ? stack.countScore()
                : forced ? ply - MATE : stack.scaleToLimit(evaluation + corrections.of(stack));
        int best = forced ? standPat : withTableScore(standPat, entry);
        int alpha = Math.max(originalAlpha, best);
        int bestMove = 0;
        MovePicker picker = pickers[ply];
        picker.begin(TranspositionTable.move(entry), forced, false);
        for (int move; alpha < beta && (move = picker.next(stack, history)) != 0; ) {
            boolean futile = !forced
                    && standPat + 350 + 170 * Codes.points(board.codeAt(Board.to(move))) <= alpha
                    && !stack.mayDecideCount(move);
            if (futile || !stack.allows(move, bikjang)) {
                continue;
            }
            stack.make(move);
            int score = -quiescence(-beta, -alpha);
            stack.unmake();
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                pvTable.extend(ply, move);
            }
            if (forced && score > -DECISIVE) {
                picker.dropQuiet();
            }
        }
        table.store(stack.key(), bestMove, best, evaluation, 0, best >= beta ? LOWER : UPPER, ply);
        return best;
    }

    /** Counts a node, and gives its score if it needs no search. */
    private int enterNode() {
        pvTable.clear(stack.ply);
        countNode();
        return stopped ? 0 : stack.ply >= SearchStack.MAX_PLY - 1 ? evaluate(0) : stack.ruleScore();
    }

    private int evaluate(long entry) {
        if (TranspositionTable.evaluation(entry) != UNKNOWN) {
            return TranspositionTable.evaluation(entry);
        }
        int evaluation = stack.evaluator.evaluate(board.sideToMove());
        return Math.max(-HIGHEST_ESTIMATE, Math.min(HIGHEST_ESTIMATE, evaluation));
    }

    /** An earlier search's score, where it shows the estimate to be wrong. */
    private int withTableScore(int estimate, long entry) {
        int ttScore = TranspositionTable.score(entry, stack.ply);
        return TranspositionTable.allowsCutoff(entry, estimate, stack.ply) && Math.abs(ttScore) < DECISIVE
                ? ttScore
                : estimate;
    }

    private boolean isImproving() {
        int ply = stack.ply;
        return evaluations[ply] != UNKNOWN && (ply < 2 || evaluations[ply] > evaluations[ply - 2]);
    }
}
