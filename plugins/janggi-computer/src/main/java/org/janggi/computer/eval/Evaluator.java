package org.janggi.computer.eval;

import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;

/** Follows one board through a search. The hidden layer is brought up to date only when a position is evaluated. */
public final class Evaluator {
    private static final int NONE = -1;

    private final Network network;
    private final Activity activity = new Activity();

    // By ply. The three pieces on points are what the move to that ply changed.
    private final int[][] layers;
    private final int[] lifted;
    private final int[] placed;
    private final int[] captured;
    private final int[] victims;
    private final int[] pieceTerms;
    private final int[] chosSurplus;
    private final int[] points;

    private int ply;
    private int freshPly;
    private int compensation;
    private boolean counts;
    private RuleSet rules = RuleSet.DEFAULT;
    private long material;

    public Evaluator(Network network, int plies) {
        this.network = network;
        layers = new int[plies][network.bias.length];
        lifted = new int[plies];
        placed = new int[plies];
        captured = new int[plies];
        victims = new int[plies];
        pieceTerms = new int[plies];
        chosSurplus = new int[plies];
        points = new int[plies];
    }

    public void reset(Board board, RuleSet rules) {
        ply = 0;
        freshPly = 0;
        activity.reset(board);
        this.rules = rules;
        counts = rules.countsPoints();
        material = 0;
        compensation = (int) (2 * rules.compensation(Side.HAN));
        pieceTerms[0] = 0;
        chosSurplus[0] = 0;
        points[0] = 0;
        System.arraycopy(network.bias, 0, layers[0], 0, network.bias.length);
        for (int point = 0; point < Point.COUNT; point++) {
            int code = board.codeAt(point);
            if (code != Board.EMPTY) {
                int[] row = network.rows[Network.at(code, point)];
                for (int i = 0; i < row.length; i++) {
                    layers[0][i] += row[i];
                }
                pieceTerms[0] += network.pieces[Network.at(code, point)];
                chosSurplus[0] += Codes.points(code) * (1 - 2 * Codes.side(code));
                points[0] += Codes.points(code);
                material += DrawnEndings.material(code);
            }
        }
    }

    public void push(int move) {
        int from = Board.from(move);
        int to = Board.to(move);
        int code = activity.codeAt(from);
        int victim = from == to ? Board.EMPTY : activity.codeAt(to);
        int next = ++ply;
        victims[next] = NONE;
        if (victim != Board.EMPTY) {
            victims[next] = activity.lift(to);
            material -= DrawnEndings.material(victim);
        }
        activity.shift(from, to);
        lifted[next] = Network.at(code, from);
        placed[next] = Network.at(code, to);
        captured[next] = victim == Board.EMPTY ? NONE : Network.at(victim, to);
        pieceTerms[next] = pieceTerms[next - 1]
                + network.pieces[placed[next]]
                - network.pieces[lifted[next]]
                - (victim == Board.EMPTY ? 0 : network.pieces[captured[next]]);
        chosSurplus[next] = chosSurplus[next - 1] + Codes.points(victim) * (1 - 2 * Codes.side(code));
        points[next] = points[next - 1] - Codes.points(victim);
    }

    public void pop(int move) {
        activity.shift(Board.to(move), Board.from(move));
        if (victims[ply] != NONE) {
            activity.put(victims[ply], Board.to(move));
            material += DrawnEndings.material(activity.codeAt(Board.to(move)));
        }
        freshPly = Math.min(freshPly, --ply);
    }

    /** The points of both armies. */
    public int points() {
        return points[ply];
    }

    /** A count for each code, as {@link DrawnEndings#material} adds them. */
    public long material() {
        return material;
    }

    /** By how many half points a side would win a count. */
    public int lead(Side side) {
        int chos = 2 * chosSurplus[ply] - compensation;
        return side == Side.CHO ? chos : -chos;
    }

    /** What the side that is behind would have in a count. */
    public int weakerHalfPoints() {
        return (2 * points[ply] + compensation - Math.abs(lead(Side.CHO))) / 2;
    }

    /** The score for the side to move. */
    public int evaluate(Side side) {
        int toMove = side == Side.CHO ? 0 : 1;
        int terms = (toMove == 0 ? pieceTerms[ply] : -pieceTerms[ply])
                + activity.sum(network, toMove)
                + (counts ? countTerms(lead(side)) : 0);
        int empty = (short) terms;
        int full = (terms - empty) >> Short.SIZE;
        int linear = (full * points[ply] + empty * (Features.FULL_BOARD - points[ply]))
                / (Features.FULL_BOARD * Network.TERM_FRACTIONS);
        while (freshPly < ply) {
            update(++freshPly);
        }
        int score = linear
                + (int) ((long) output(layers[ply], network.outputs[toMove])
                        * Network.SCALE
                        / (Network.ONE * Network.ONE * Network.OUTPUT_ONE / 16));
        return counts
                ? score
                : score * DrawnEndings.scale(rules, material, score > 0 ? toMove : 1 - toMove) / DrawnEndings.WHOLE;
    }

    /** Who would win a count, and how near one is. */
    private int countTerms(int lead) {
        int between = rules.bikjang() == RuleSet.Bikjang.NO_EFFECT ? -1 : activity.betweenGenerals();
        int reserve = weakerHalfPoints() - 2 * rules.lowPoints();
        return network.terms[Features.lead(lead)]
                + (between < 0 ? 0 : network.terms[Features.betweenGenerals(lead, between)])
                + (rules.lowPoints() == 0 ? 0 : network.terms[Features.aboveLowPoints(lead, reserve)]);
    }

    private void update(int at) {
        int[] before = layers[at - 1];
        int[] after = layers[at];
        int[] minus = network.rows[lifted[at]];
        int[] plus = network.rows[placed[at]];
        for (int i = 0; i < after.length; i++) {
            after[i] = before[i] + plus[i] - minus[i];
        }
        if (captured[at] != NONE) {
            int[] gone = network.rows[captured[at]];
            for (int i = 0; i < after.length; i++) {
                after[i] -= gone[i];
            }
        }
    }

    /** A sixteenth of the sum, so that it fits. */
    private static int output(int[] layer, int[] weights) {
        int sum = 0;
        for (int i = 0; i < layer.length; i++) {
            int active = clamp(layer[i]);
            sum += ((active * active) >> 4) * weights[i];
        }
        return sum;
    }

    /** To between 0 and {@link Network#ONE}. It uses sign bits, as Java 17 does not vectorise a loop with min and max. */
    static int clamp(int value) {
        int negative = value >> 31;
        int overOne = (Network.ONE - value) >> 31;
        return (value | overOne) & ~negative & Network.ONE;
    }
}
