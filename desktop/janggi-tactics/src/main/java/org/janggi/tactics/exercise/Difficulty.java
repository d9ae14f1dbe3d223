package org.janggi.tactics.exercise;

import java.util.List;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;

/** Estimates a rating from the solution and from the engine's search. It has not been fitted to people's results. */
final class Difficulty {
    private static final int EASIEST = 500;
    private static final int PER_FURTHER_MOVE = 220;
    private static final int PER_DEPTH = 50;
    private static final int DEEPEST = 10;
    private static final int PER_LEGAL_MOVE = 4;
    private static final int QUIET_MOVE = 200;
    private static final int SACRIFICE = 200;

    private Difficulty() {}

    /** @param progress the reports of the search for the first move */
    static Problem rated(Problem problem, List<Report> progress) {
        List<Move> solution = problem.solution();
        int deepestMiss = progress.stream()
                .filter(report -> !report.lines().isEmpty()
                        && !report.lines().get(0).move().equals(solution.get(0)))
                .mapToInt(Report::depth)
                .max()
                .orElse(0);
        GameState after = problem.start().play(solution.get(0));
        int rating = EASIEST
                + PER_FURTHER_MOVE * (solution.size() / 2)
                + PER_DEPTH * Math.min(DEEPEST, deepestMiss)
                + PER_LEGAL_MOVE * problem.start().legalMoves().size()
                + (after.inCheck() || after.lastCapture() != null ? 0 : QUIET_MOVE)
                + (problem.themes().contains(ProblemTheme.SACRIFICE) ? SACRIFICE : 0);
        return new Problem(
                problem.id(), problem.title(), problem.leadUp(), solution, problem.themes(), rating / 10 * 10);
    }
}
