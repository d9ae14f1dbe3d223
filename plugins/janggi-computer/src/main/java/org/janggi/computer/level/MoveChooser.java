package org.janggi.computer.level;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.engine.SearchLimits;
import org.janggi.tactics.openings.OpeningCounts;
import org.janggi.tactics.openings.PositionKey;
import org.jspecify.annotations.Nullable;

/**
 * Plays as a person of some {@link Strength}: it takes the moves that people would consider, looks ahead at those, and
 * picks by both how usual and how good they are. One thread uses it at a time.
 */
public final class MoveChooser {
    /** So early everyone takes care of their own pieces. */
    private static final int OPENING_TURNS = 12;

    /** It takes a look this far to see that a chariot will be trapped in its corner. */
    private static final int OPENING_DEPTH = 3;

    private static final int OPENING_NODES = 4_000;
    private static final int OPENING_WIDTH = 8;

    /** About what a point of material is worth in the opening, in units of score. */
    private static final int SCORE_OF_A_POINT = 70;

    private static final int GREAT_LOSS = 6 * SCORE_OF_A_POINT;

    /** A move is part of the opening's theory if so many games, and such a share of its position's, have it. */
    private static final int FEWEST_GAMES = 3;

    private static final double LEAST_SHARE = 0.035;
    /** So that openings vary at every level, and none begins by giving a piece away. */
    private static final int OPENING_TOLERANCE = 100;

    private static final double THEORY_TEMPERATURE = 1.4;
    /** People resign before they must mate with such a lead in points, so their moves are no guide to it. */
    private static final int WINNING_LEAD = 15;

    /** With such a lead anyone stops to work out a mate. */
    private static final int MATING_LEAD = 26;

    private static final int MATING_NODES = 8_000;

    private static final int LINES_OF_A_FULL_WIDTH = 2;
    /** Left to itself it undoes its last move more often than people do, so that costs both odds and score. */
    private static final double STRAIGHT_BACK_ODDS = 0.2;

    private static final int STRAIGHT_BACK_SCORE = 90;

    private static final double TOWARDS_FORMATION = 3;
    private static final int WIDTH_FOR_FORMATION = 6;
    /** A capture that wins so many points comes first, also in a position unlike any that the model has seen. */
    private static final int PLAIN_GAIN = 5;

    /** An engine, on the position in question. */
    public interface LookAhead {
        Report search(SearchLimits limits) throws IOException;
    }

    /** @param obviousness how likely a person was to play the likeliest move, from 0 to 1 */
    public record Choice(Move move, double obviousness) {}

    private final Strength strength;
    private final @Nullable FormationPlan plan;
    private final RandomGenerator random;
    private @Nullable MoveFeatures features;

    public MoveChooser(Strength strength, @Nullable FormationPlan plan, RandomGenerator random) {
        this.strength = strength;
        this.plan = plan;
        this.random = random;
    }

    /** @param limits they must leave a legal move */
    public Choice choose(GameState state, SearchLimits limits, LookAhead engine) throws IOException {
        List<Move> allowed = state.legalMoves().stream()
                .filter(move -> limits.only().isEmpty() || limits.only().contains(move))
                .toList();
        if (strength.isFull()
                || Stream.of(Side.values()).map(state.position()::general).anyMatch(Objects::isNull)) {
            SearchLimits planned = plan == null ? limits : limits.only(plan.keptBy(allowed, state));
            return new Choice(engine.search(planned).lines().get(0).move(), 0);
        }
        boolean opening = !strength.isWarmUp() && isOpening(state.position());
        boolean alert = random.nextDouble() >= strength.missesThreats();
        boolean looksAhead = alert || opening;
        List<Move> moves = SensibleMoves.among(allowed, state, strength.isWarmUp());
        if (plan != null) {
            moves = plan.keptBy(moves, state);
        }
        Map<Move, Double> theory = strength.isWarmUp() ? Map.of() : theory(state, moves);
        boolean isTheory = !theory.isEmpty();
        if (!isTheory && !alert && random.nextDouble() < strength.overlooksPieces()) {
            moves = overlookingPieces(state, moves, opening);
        }
        Map<Move, Double> usual = isTheory ? theory : predicted(state, moves, looksAhead);
        Map<Move, Double> odds = logOdds(state, usual, moves, isTheory ? THEORY_TEMPERATURE : strength.temperature());
        int width = isTheory ? odds.size() : width(state, alert, opening);
        List<Move> considered = odds.keySet().stream()
                .sorted(Comparator.comparing(odds::get).reversed())
                .limit(width)
                .toList();
        if (!looksAhead) {
            considered = List.of(Sampling.draw(considered, odds::get, random));
        }
        int lines = width == Strength.ALL_MOVES ? LINES_OF_A_FULL_WIDTH : considered.size();
        Report report = engine.search(effort(limits, opening, alert && lead(state) >= MATING_LEAD)
                .only(considered)
                .lines(Math.max(limits.lines(), lines))
                .onOneThread());
        int tolerance = isTheory || (plan != null && plan.canAdvance(state))
                ? OPENING_TOLERANCE
                : opening ? Math.min(OPENING_TOLERANCE, strength.tolerance()) : strength.tolerance();
        // Care in the opening only keeps it from losing something. It takes an alert player to win something.
        int ceiling = alert ? Integer.MAX_VALUE : SCORE_OF_A_POINT * (lead(state) + 1);
        List<Line> safe = opening ? withoutGreatLosses(report.lines(), ceiling) : report.lines();
        return new Choice(pick(state, safe, odds, tolerance, ceiling), Collections.max(usual.values()));
    }

    /** A usual move can be so much likelier than the rest that no score would outweigh it. */
    private static List<Line> withoutGreatLosses(List<Line> lines, int ceiling) {
        int least = Math.min(ceiling, lines.get(0).score().value()) - GREAT_LOSS;
        return lines.stream().filter(line -> line.score().value() >= least).toList();
    }

    private SearchLimits effort(SearchLimits limits, boolean opening, boolean mating) {
        if (mating) {
            return limits.nodes(Math.max(strength.nodes(), MATING_NODES));
        }
        return opening
                ? limits.depth(Math.max(strength.depth(), OPENING_DEPTH))
                        .nodes(Math.max(strength.nodes(), OPENING_NODES))
                : limits.depth(strength.depth()).nodes(strength.nodes());
    }

    /** Even without the threats' features the model guesses a plain attack from the last move, so those moves must go. */
    private static List<Move> overlookingPieces(GameState state, List<Move> moves, boolean opening) {
        Set<Point> attacked = attackedPieces(state);
        if (opening && !attacked.isEmpty()) {
            return moves;
        }
        return SensibleMoves.preferring(
                moves, move -> !isFreshCapture(state, move) && (state.inCheck() || !attacked.contains(move.from())));
    }

    /** The mover's pieces that the other side would gain by taking. */
    private static Set<Point> attackedPieces(GameState state) {
        Board board = state.toBoard();
        board.make(board.pass());
        int[] captures = new int[Board.MAX_MOVES];
        return Arrays.stream(captures, 0, board.captures(captures, 0))
                .filter(capture -> board.exchangeGains(capture, 1))
                .mapToObj(capture -> Point.ofIndex(Board.to(capture)))
                .collect(Collectors.toSet());
    }

    /** At full width only the engine's best moves are drawn from, and a formation's would seldom be among them. */
    private int width(GameState state, boolean alert, boolean opening) {
        if (plan != null && plan.canAdvance(state)) {
            return Math.min(WIDTH_FOR_FORMATION, strength.width());
        }
        if (alert && lead(state) >= WINNING_LEAD) {
            return Strength.ALL_MOVES;
        }
        return Math.max(strength.width(), opening ? OPENING_WIDTH : 0);
    }

    /** Nobody forgets to take back. */
    private static boolean isFreshCapture(GameState state, Move move) {
        Move last = state.lastMove();
        boolean takesBack =
                last != null && state.lastCapture() != null && last.to().equals(move.to());
        return !takesBack && !move.isPass() && state.position().pieceAt(move.to()) != null;
    }

    /** The share of each move that is often played here. */
    private Map<Move, Double> theory(GameState state, List<Move> moves) {
        List<OpeningCounts.Played> played = OpeningCounts.shipped().movesIn(state.position());
        int games = played.stream().mapToInt(OpeningCounts.Played::games).sum();
        boolean mirrors = PositionKey.of(state.position()).symmetric() && random.nextBoolean();
        Map<Move, Double> shares = new LinkedHashMap<>();
        for (OpeningCounts.Played row : played) {
            Move move = mirrors ? row.move().mirrored() : row.move();
            if (row.games() >= Math.max(FEWEST_GAMES, LEAST_SHARE * games) && moves.contains(move)) {
                shares.put(move, (double) row.games() / games);
            }
        }
        // A move or two of a few games would be played every time.
        return shares.values().stream().mapToDouble(share -> share).sum() >= 0.5 ? shares : Map.of();
    }

    private Map<Move, Double> predicted(GameState state, List<Move> moves, boolean alert) {
        if (features == null) {
            features = new MoveFeatures();
        }
        double[] chances = MoveModel.shipped().probabilities(features.of(state), moves, alert);
        Map<Move, Double> predicted = new LinkedHashMap<>();
        Board board = state.toBoard();
        for (int i = 0; i < chances.length; i++) {
            Move move = moves.get(i);
            predicted.put(move, !move.isPass() && board.exchangeGains(move.code(), PLAIN_GAIN) ? 1 : chances[i]);
        }
        return predicted;
    }

    /** How much it likes each move before it looks ahead. */
    private Map<Move, Double> logOdds(GameState state, Map<Move, Double> usual, List<Move> moves, double temperature) {
        Map<Move, Double> odds = new LinkedHashMap<>();
        for (Move move : moves) {
            double chance = usual.getOrDefault(move, 0.0) * (goesStraightBack(state, move) ? STRAIGHT_BACK_ODDS : 1);
            if (plan != null && plan.progress(state, move) > 0) {
                odds.put(move, TOWARDS_FORMATION + chance);
            } else if (usual.containsKey(move)) {
                odds.put(move, Math.log(chance) / temperature);
            }
        }
        return odds;
    }

    /**
     * A win in sight is never passed over.
     *
     * @param ceiling the score above which all moves look alike
     */
    private Move pick(GameState state, List<Line> lines, Map<Move, Double> odds, int tolerance, int ceiling) {
        Line best = lines.get(0);
        if (best.score().isDecisive()) {
            return best.move();
        }
        ToDoubleFunction<Line> appeal = line -> {
            double score = Math.min(ceiling, line.score().value())
                    - (goesStraightBack(state, line.move()) ? STRAIGHT_BACK_SCORE : 0);
            return odds.getOrDefault(line.move(), 0.0) + score / tolerance;
        };
        return Sampling.draw(lines, appeal, random).move();
    }

    /** Whether a move undoes the mover's last one. */
    public static boolean goesStraightBack(GameState state, Move move) {
        GameState previous = state.previous();
        return previous != null && !move.isPass() && new Move(move.to(), move.from()).equals(previous.lastMove());
    }

    /** A position that was set up is at its first turn, however few pieces it has. */
    private static boolean isOpening(Position position) {
        return position.turn() <= OPENING_TURNS && position.points(Side.CHO) + position.points(Side.HAN) > 100;
    }

    private static int lead(GameState state) {
        Side mover = state.sideToMove();
        return state.position().points(mover) - state.position().points(mover.opponent());
    }
}
