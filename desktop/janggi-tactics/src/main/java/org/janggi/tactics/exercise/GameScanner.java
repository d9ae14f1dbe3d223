package org.janggi.tactics.exercise;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.tactics.causes.PlayedLine;
import org.janggi.tactics.engine.EngineJob;
import org.janggi.tactics.engine.SearchLimits;
import org.janggi.tactics.solver.MateSolver;

/** Finds the problems in a game. A glance at each position picks those that are worth a longer search. */
public record GameScanner(EngineJob job) {
    private static final SearchLimits GLANCE = SearchLimits.NONE.nodes(5_000).millis(500);
    private static final SearchLimits LONGER_LOOK =
            SearchLimits.NONE.nodes(150_000).millis(5_000);
    private static final long POSITIONS_FOR_PROOF = 3_000_000;

    /** Decides whether what a glance found is a problem to keep. */
    public interface Confirmation {
        ProblemCheck confirm(ProblemCheck.One candidate) throws IOException;
    }

    /** The problems of the main line, in its order, with empty ids and titles. */
    public List<Problem> problems(Game game) throws IOException {
        return problems(game, state -> true, GLANCE, this::confirm);
    }

    /** An engine can overlook a second solution or a longer defence, so a mate is kept only if the solver proves it. */
    private ProblemCheck confirm(ProblemCheck.One candidate) throws IOException {
        ProblemCheck check =
                new ProblemFinder(job, LONGER_LOOK).find(candidate.problem().start());
        if (!(check instanceof ProblemCheck.One found && found.problem().isMate())) {
            return check;
        }
        boolean proved = found.problem().length() <= MateSolver.LONGEST
                && new MateSolver(false, job::isCancelled, length -> {})
                        .isOnlyMate(found.problem().start(), found.problem().solution(), POSITIONS_FOR_PROOF);
        job.checkCancelled();
        return proved ? check : new ProblemCheck.None();
    }

    /** @param promising picks the positions that are worth a glance */
    public List<Problem> problems(
            Game game, Predicate<GameState> promising, SearchLimits glance, Confirmation confirmation)
            throws IOException {
        List<GameState> states = game.root().line().stream().map(Node::state).toList();
        ProblemFinder finder = new ProblemFinder(job, glance);
        List<Problem> problems = new ArrayList<>();
        // A chance that stays on the board, or the rest of a solution, is no new problem.
        Set<Move> used = new HashSet<>();
        for (GameState state : states) {
            if (promising.test(state)
                    && finder.find(state) instanceof ProblemCheck.One candidate
                    && isNew(state, candidate.problem(), used)
                    && confirmation.confirm(candidate) instanceof ProblemCheck.One found
                    && isNew(state, found.problem(), used)) {
                problems.add(found.problem().after(state));
                used.addAll(found.problem().solution());
            }
        }
        return problems;
    }

    /** Nor is it a problem to take back what has just been taken. */
    private static boolean isNew(GameState state, Problem problem, Set<Move> used) {
        Move first = problem.solution().get(0);
        Move last = state.lastMove();
        boolean takesBack =
                last != null && state.lastCapture() != null && last.to().equals(first.to());
        return !used.contains(first)
                && (problem.isMate()
                        || (problem.themes().contains(ProblemTheme.DEFENCE)
                                ? !takesBack
                                : PlayedLine.of(state, problem.solution()).gainSinceLastMove()
                                        >= ProblemFinder.POINTS));
    }
}
