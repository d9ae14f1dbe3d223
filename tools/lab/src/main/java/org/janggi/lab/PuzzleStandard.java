package org.janggi.lab;

import java.util.List;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.exercise.ProblemCheck;
import org.janggi.tactics.exercise.ProblemTheme;
import org.janggi.tactics.review.Lines;
import org.janggi.tactics.solver.MateSolver;

/** What a puzzle that ships must meet, beyond being sound. */
final class PuzzleStandard {
    static final int LONGEST_MATE = 5;

    /** Up to this length a mate is proved at once. One more takes forty times as long. */
    static final int SHORT_MATE = 3;

    private static final long POSITIONS_FOR_PROOF = 10_000_000;

    private static final int MARGIN = 300;

    /** Engines differ more about what a poor defence costs than about a piece won. */
    private static final int DEFENCE_MARGIN = 520;

    /** Further ahead than this, the solver wins even without the move. */
    private static final int WON_ANYWAY = 1000;

    private static final int LOST_ANYWAY = -400;
    private static final int FEWEST_CHOICES = 4;

    private PuzzleStandard() {}

    static boolean isClear(ProblemCheck.One found) {
        Problem problem = found.problem();
        List<GameState> line = Lines.mainLine(problem.withSolution());
        if (problem.start().legalMoves().size() < FEWEST_CHOICES
                || problem.start().inBikjang()
                || line.stream().anyMatch(GameState::inBikjang)
                || canForceCount(problem)
                || problem.solution().stream().anyMatch(Move::isPass)) {
            return false;
        }
        int score = found.score().value();
        if (problem.isMate()) {
            int moves = problem.length();
            return moves <= LONGEST_MATE
                    && found.score().mateIn().orElse(0) == moves
                    && (found.margin() >= MARGIN || moves > SHORT_MATE);
        }
        return !found.score().isDecisive()
                && found.margin() >= (problem.themes().contains(ProblemTheme.DEFENCE) ? DEFENCE_MARGIN : MARGIN)
                && score - found.margin() <= WON_ANYWAY
                && score >= LOST_ANYWAY;
    }

    /** A bikjang that cannot be broken wins at once for the side that is ahead, which would be a second solution. */
    static boolean canForceCount(Problem problem) {
        return Lines.mainLine(problem.withSolution()).stream()
                .map(GameState::previous)
                .anyMatch(state -> state != null && state.sideToMove() == problem.solver() && canForceCount(state));
    }

    private static boolean canForceCount(GameState state) {
        Side side = state.sideToMove();
        return state.points(side) > state.points(side.opponent())
                && state.legalMoves().stream()
                        .map(state::play)
                        .anyMatch(
                                after -> after.inBikjang() && after.legalMoves().equals(List.of(after.pass())));
    }

    static boolean isProven(Problem problem) {
        return !problem.isMate()
                || MateSolver.byAnyMoves().isOnlyMate(problem.start(), problem.solution(), POSITIONS_FOR_PROOF);
    }
}
