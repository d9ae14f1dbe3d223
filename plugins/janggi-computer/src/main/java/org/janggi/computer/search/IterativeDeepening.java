package org.janggi.computer.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.tactics.engine.SearchLimits;

/** One thread's search of the root: one ply deeper each time, each line in an aspiration window around its last score. */
final class IterativeDeepening {
    private static final int ASPIRATION_WINDOW = 38;
    /** Shallower searches are too short to share their nodes. */
    private static final int FIRST_MATE_DEPTH = 5;

    private static final Comparator<RootMove> BEST_FIRST = Comparator.comparingInt(rootMove -> -rootMove.score);

    private final Search search;
    private final MateSearch mateSearch;
    private final PvTable pvTable;
    private final SearchLimits limits;
    private final SearchBudget budget;
    private final List<RootMove> rootMoves = new ArrayList<>();
    private final int lines;
    /** The last depth that was finished. */
    private int completedDepth;

    IterativeDeepening(
            GameState root,
            List<Move> moves,
            SearchLimits limits,
            TranspositionTable table,
            ThreadData thread,
            SearchBudget budget) {
        this.limits = limits;
        this.budget = budget;
        search = new Search(new SearchStack(root, thread.evaluator, table), table, thread, budget);
        mateSearch = new MateSearch(search, table);
        pvTable = thread.pvTable;
        moves.forEach(move -> rootMoves.add(new RootMove(root, move)));
        lines = Math.min(limits.lines(), rootMoves.size());
    }

    ThreadResult run(Consumer<Report> progress) {
        rootMoves.forEach(this::scoreStatically);
        rootMoves.sort(BEST_FIRST);
        List<Line> atDepth = bestLines();
        int stableDepths = 0;
        while (completedDepth < limits.depth() && !search.isStopped()) {
            RootMove best = rootMoves.get(0);
            if (completedDepth >= FIRST_MATE_DEPTH) {
                mateSearch.advance(rootMoves, lines, completedDepth + 1);
            }
            for (int line = 0; line < lines && !search.isStopped(); line++) {
                aspirationSearch(line);
            }
            if (search.isStopped()) {
                break;
            }
            rootMoves.subList(0, lines).sort(BEST_FIRST);
            stableDepths = best.equals(rootMoves.get(0)) ? stableDepths + 1 : 0;
            search.reportNodes();
            atDepth = bestLines();
            progress.accept(budget.report(++completedDepth, atDepth));
            if ((limits.softLimit() && !budget.allowsAnotherDepth(stableDepths)) || isDecided()) {
                break;
            }
        }
        search.reportNodes();
        return isInOrder()
                ? new ThreadResult(completedDepth, atDepth, bestLines(), rootMoves.get(0).scoredAt)
                : new ThreadResult(completedDepth, atDepth, atDepth, completedDepth);
    }

    /** A depth that is cut short leaves new scores above older ones, which may be higher. */
    private boolean isInOrder() {
        return IntStream.range(1, lines).allMatch(line -> rootMoves.get(line - 1).score >= rootMoves.get(line).score);
    }

    /** Whether more time would only be waiting: there is one move, or a mate well within the depth. */
    private boolean isDecided() {
        int pliesToMate = Score.MATE - Math.abs(rootMoves.get(lines - 1).score);
        return (limits.softLimit() && rootMoves.size() == 1) || completedDepth > 3 * pliesToMate + 12;
    }

    private void scoreStatically(RootMove rootMove) {
        rootMove.score = rootMove.concedes ? 2 - Score.WIN : rootMove.ruleScore;
        if (rootMove.score == SearchStack.UNDECIDED) {
            search.stack.make(rootMove.move.code());
            rootMove.score = -search.staticScore();
            search.stack.unmake();
        }
    }

    private void aspirationSearch(int line) {
        int depth = completedDepth + 1;
        int expected = rootMoves.get(line).score;
        int delta = depth < 4 || Math.abs(expected) >= Score.DECISIVE
                ? 2 * Search.INFINITE
                : ASPIRATION_WINDOW + Math.abs(expected) / 32;
        int alpha = Math.max(-Search.INFINITE, expected - delta);
        int beta = Math.min(Search.INFINITE, expected + delta);
        int failHighs = 0;
        while (!search.isStopped()) {
            int score = searchRoot(line, Math.max(1, depth - failHighs), alpha, beta);
            delta += delta / 2;
            if (score <= alpha) {
                beta = (alpha + beta + 1) / 2 + 1;
                alpha = Math.max(-Search.INFINITE, score - delta);
                failHighs = 0;
            } else if (score >= beta) {
                beta = Math.min(Search.INFINITE, score + delta);
                failHighs = score >= Score.DECISIVE ? 0 : Math.min(2, failHighs + 1);
            } else {
                return;
            }
        }
    }

    /** Brings the best of the root moves from this line on to its place. */
    private int searchRoot(int line, int depth, int originalAlpha, int beta) {
        int alpha = originalAlpha;
        int best = -Search.INFINITE;
        for (int at = line; at < rootMoves.size() && alpha < beta; at++) {
            RootMove rootMove = rootMoves.get(at);
            int score = rootMove.ruleScore;
            pvTable.clear(1);
            if (rootMove.concedes) {
                score = search.searchConcedingPass(alpha, beta, depth);
            } else if (score == SearchStack.UNDECIDED) {
                boolean late = at > line + 1 && depth >= 3 && !search.stack.isCapture(rootMove.move.code());
                search.stack.make(rootMove.move.code());
                int reduction = late && !search.stack.inCheck() ? Reductions.atRoot(depth, at - line + 1) : 0;
                score = at == line
                        ? -search.search(-beta, -alpha, depth - 1, false)
                        : search.searchLateMove(alpha, beta, alpha, depth - 1, reduction, false);
                search.stack.unmake();
            }
            if (search.isStopped()) {
                break;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                rootMove.score = score;
                rootMove.scoredAt = completedDepth + 1;
                rootMove.continuation = pvTable.from(1);
                rootMoves.add(line, rootMoves.remove(at));
            }
        }
        return best;
    }

    private List<Line> bestLines() {
        return rootMoves.stream().limit(lines).map(RootMove::toLine).toList();
    }
}
