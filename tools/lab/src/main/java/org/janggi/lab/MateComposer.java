package org.janggi.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.solver.MateResult.Mate;
import org.janggi.tactics.solver.MateSolver;

/**
 * Composes a mate by checks, by hill climbing: it changes one piece at a time, and keeps a change that does not shorten the
 * mate. As in a classical 박보, the solver stands to be mated in one move, and so has no time for a quiet one.
 */
final class MateComposer {
    private static final RuleSet RULES = RuleSet.TOURNAMENT;
    private static final int CHANGES = 3_000;
    private static final int MOST_PIECES = 24;

    /** This keeps the climb quick, and the problems to those whose side lines a person could follow. */
    private static final long POSITIONS_BY_CHECKS = 6_000;

    /** Beyond this length a climb seldom gets, and the mate is lengthened from its start. */
    private static final int LONGEST_CLIMB = 8;

    private static final int TRIES_TO_LENGTHEN = 2;

    private final RandomPlacement placement;
    private final Side solver;
    private final int length;
    private final int climbed;
    private final Map<Point, Piece> start;

    MateComposer(RandomGenerator random, Side solver, int length) {
        placement = new RandomPlacement(random);
        this.solver = solver;
        this.length = length;
        climbed = Math.min(length, LONGEST_CLIMB);
        start = mateThreat();
    }

    /** One climb, which may not reach the length or may end in a flawed problem. */
    Optional<Problem> compose() {
        Map<Point, Piece> pieces = placement.add(start, 5, solver, solver.opponent());
        pieces = placement.add(pieces, 3, solver.opponent(), solver.opponent());
        int reached = 0;
        for (int change = 0; change < CHANGES && reached < climbed; change++) {
            Map<Point, Piece> changed = placement.change(pieces, solver.opponent());
            int found = keepsThreat(changed) ? lengthOf(changed, reached, Math.min(climbed, reached + 3)) : -1;
            if (found >= reached) {
                pieces = changed;
                reached = found;
            }
        }
        return reached < climbed
                ? Optional.empty()
                : proved(withoutIdlePieces(pieces), climbed).flatMap(problem -> lengthened(problem, climbed));
    }

    private Map<Point, Piece> mateThreat() {
        Map<Point, Piece> pieces;
        do {
            pieces = placement.add(placement.generals(), 3, solver.opponent(), solver);
            pieces = placement.add(pieces, 1, solver, solver);
        } while (matingPieces(pieces) < 2 || !cannotEscape(pieces));
        return pieces;
    }

    private boolean cannotEscape(Map<Point, Piece> pieces) {
        GameState state = GameState.start(RuleSet.MODERN, Position.of(pieces, solver));
        return MateSolver.byChecks().solveAgainst(state, 1, POSITIONS_BY_CHECKS) instanceof Mate;
    }

    /** How many pieces could mate the solver if it passed. None do in a position with a check or a bikjang. */
    private long matingPieces(Map<Point, Piece> pieces) {
        GameState passed = GameState.start(RuleSet.FREE, Position.of(pieces, solver.opponent()));
        if (passed.isInCheck(Side.CHO)
                || passed.isInCheck(Side.HAN)
                || passed.toBoard().generalsFace()) {
            return 0;
        }
        return MateSolver.byChecks().solve(GameState.start(RULES, passed.position()), 1, POSITIONS_BY_CHECKS)
                        instanceof Mate mate
                ? mate.firstMoves().stream().map(Move::from).distinct().count()
                : 0;
    }

    /** Of the pieces that the climb starts with, only the defender's general may move. */
    private boolean keepsThreat(Map<Point, Piece> pieces) {
        Piece movable = new Piece(solver.opponent(), PieceKind.GENERAL);
        return start.entrySet().stream()
                        .allMatch(entry -> entry.getValue().equals(movable)
                                || pieces.entrySet().contains(entry))
                && isUnderThreat(pieces);
    }

    private boolean isUnderThreat(Map<Point, Piece> pieces) {
        return pieces.size() <= MOST_PIECES && matingPieces(pieces) >= 2;
    }

    /** The length of the placement's mate if that is sound and long enough, else 0. */
    private int lengthOf(Map<Point, Piece> pieces, int least, int most) {
        MateSolver byChecks = MateSolver.byChecks();
        GameState state = GameState.start(RULES, Position.of(pieces, solver));
        return byChecks.solve(state, most, POSITIONS_BY_CHECKS) instanceof Mate mate
                        && mate.length() >= least
                        && byChecks.isOnlyMate(state, mate.line(), POSITIONS_BY_CHECKS)
                ? mate.length()
                : 0;
    }

    private Map<Point, Piece> withoutIdlePieces(Map<Point, Piece> all) {
        for (Point point : Point.ALL) {
            Map<Point, Piece> fewer = new HashMap<>(all);
            Piece removed = fewer.remove(point);
            if (removed != null
                    && removed.kind() != PieceKind.GENERAL
                    && keepsThreat(fewer)
                    && lengthOf(fewer, climbed, climbed) > 0) {
                return withoutIdlePieces(fewer);
            }
        }
        return all;
    }

    /** Puts a check and its reply before a proved mate, and proves it again, until it has the length. */
    private Optional<Problem> lengthened(Problem problem, int reached) {
        if (reached == length) {
            return Optional.of(problem);
        }
        List<Position> earlier = new ArrayList<>();
        for (Retractions.Retraction reply : Retractions.all(RULES, problem.position())) {
            if (reply.before().inCheck()) {
                Retractions.all(RULES, reply.before().position())
                        .forEach(check -> earlier.add(check.before().position()));
            }
        }
        return earlier.stream()
                .map(Position::pieces)
                .filter(pieces -> isUnderThreat(pieces) && lengthOf(pieces, reached + 1, reached + 1) > 0)
                .limit(TRIES_TO_LENGTHEN)
                .flatMap(pieces -> proved(pieces, reached + 1).stream())
                .flatMap(longer -> lengthened(longer, reached + 1).stream())
                .findFirst();
    }

    private Optional<Problem> proved(Map<Point, Piece> pieces, int moves) {
        GameState state = GameState.start(RULES, Position.of(pieces, solver));
        return MateSolver.byChecks().solve(state, moves, Long.MAX_VALUE) instanceof Mate mate
                ? Optional.of(Problem.of(Game.start(RULES, state.position()), mate.line()))
                        .filter(problem -> !PuzzleStandard.canForceCount(problem) && PuzzleStandard.isProven(problem))
                : Optional.empty();
    }
}
