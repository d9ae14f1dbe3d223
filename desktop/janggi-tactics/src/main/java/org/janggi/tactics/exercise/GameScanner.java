package org.janggi.tactics.exercise;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.janggi.engine.analysis.Analyser.Searcher;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.tactics.causes.Playout;
import org.janggi.tactics.review.Effort;
import org.janggi.tactics.review.Lines;

/** Finds the problems in a game. A glance at each position picks those that are worth a longer search. */
public record GameScanner(Searcher searcher, BooleanSupplier cancelled) {
    private static final Effort GLANCE = new Effort(100, 1_500, 100);
    private static final Effort TRIAL = new Effort(100, 6_000, 200);
    private static final Effort PROOF = new Effort(100, 150_000, 1_000);

    /** Decides whether what a short search found is a problem to keep. */
    public interface Check {
        Finding confirm(Finding.One candidate) throws IOException;
    }

    /** The problems of the main line, in its order, with empty ids and titles. */
    public List<Problem> problems(Game game) throws IOException {
        ProblemFinder finder = new ProblemFinder(searcher, PROOF, cancelled);
        return problems(game, candidate -> finder.find(candidate.problem().start()));
    }

    public List<Problem> problems(Game game, Check check) throws IOException {
        List<GameState> states = new ArrayList<>(Lines.mainLine(game));
        states.add(0, game.root().state());
        int[] scores = glance(states);
        ProblemFinder trial = new ProblemFinder(searcher, TRIAL, cancelled);
        List<Problem> problems = new ArrayList<>();
        // A chance that stays on the board, or the rest of a solution, is no new problem.
        Set<Move> used = new HashSet<>();
        for (int index = 0; index < states.size(); index++) {
            if (isTurningPoint(scores, index)
                    && trial.find(states.get(index)) instanceof Finding.One candidate
                    && !used.contains(candidate.problem().solution().get(0))
                    && !onlyTakesBack(states.get(index), candidate.problem())
                    && check.confirm(candidate) instanceof Finding.One found) {
                problems.add(found.problem());
                used.addAll(found.problem().solution());
            }
        }
        return problems;
    }

    /** From the last position to the first, so that the engine already knows what each move led to. */
    private int[] glance(List<GameState> states) throws IOException {
        int[] scores = new int[states.size()];
        for (int index = states.size() - 1; index >= 0 && !cancelled.getAsBoolean(); index--) {
            GameState state = states.get(index);
            List<Line> lines = state.outcome().isPresent()
                    ? List.of()
                    : searcher.search(GLANCE.request(state, 1, List.of()), cancelled, report -> {})
                            .lines();
            scores[index] = lines.isEmpty() ? -Score.MATE : lines.get(0).score().value();
        }
        return scores;
    }

    /** There is a mate, or the last move gave something away, or the next one did from a game that could be held. */
    private static boolean isTurningPoint(int[] scores, int index) {
        int margin = ProblemFinder.MARGIN;
        return scores[index] > Score.WIN
                || (scores[index] > -margin
                        && ((index > 0 && scores[index] + scores[index - 1] >= margin)
                                || (index + 1 < scores.length && scores[index] + scores[index + 1] >= margin)));
    }

    private static boolean onlyTakesBack(GameState state, Problem problem) {
        return problem.themes().contains(Theme.MATERIAL)
                && Playout.of(state, problem.solution()).gainSinceLastMove() < ProblemFinder.POINTS;
    }
}
