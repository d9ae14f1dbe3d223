package org.janggi.computer.level;

import java.util.List;
import org.janggi.engine.analysis.Score;
import org.janggi.tactics.engine.SearchLimits;

/**
 * The figures that make a level. {@link MoveChooser} plays by them.
 *
 * @param rating in Elo, from its measured score against the level below; that of full strength is an estimate
 * @param missesThreats how often it moves without seeing the other side's threats, and without looking ahead
 * @param overlooksPieces how often, on such a move, it also overlooks every loose piece of either side
 * @param temperature below 1 it keeps closer to the commonest moves than people do
 * @param width how many of people's likeliest moves it considers
 * @param tolerance the loss, in units of {@link Score}, that makes a move e times less likely
 */
public record Strength(
        int rating,
        double missesThreats,
        double overlooksPieces,
        double temperature,
        int width,
        int depth,
        long nodes,
        int tolerance) {
    public static final int LOWEST_LEVEL = 0;

    /** As a width. */
    static final int ALL_MOVES = Integer.MAX_VALUE;

    private static final int ANY_DEPTH = SearchLimits.DEEPEST;
    private static final List<Strength> LEVELS = List.of(
            // rating, missesThreats, overlooksPieces, temperature, width, depth, nodes, tolerance
            new Strength(160, 1, 0.72, 1.12, ALL_MOVES, 1, 2_000, 1000),
            new Strength(400, 1, 0.75, 0.7, 12, 1, 2_000, 1000),
            new Strength(700, 1, 0.51, 0.3, 8, 1, 2_000, 600),
            new Strength(960, 0.53, 0.21, 0.6, 6, 1, 2_000, 500),
            new Strength(1230, 0.15, 0.1, 0.6, 5, 1, 2_000, 230),
            new Strength(1410, 0.035, 0, 0.5, 5, 2, 2_000, 68),
            new Strength(1670, 0, 0, 0.4, 6, ANY_DEPTH, 1_100, 40),
            new Strength(1990, 0, 0, 0.3, ALL_MOVES, ANY_DEPTH, 1_900, 24),
            new Strength(2280, 0, 0, 0.3, ALL_MOVES, ANY_DEPTH, 4_400, 13),
            new Strength(3100, 0, 0, 0, ALL_MOVES, ANY_DEPTH, Long.MAX_VALUE, 0));

    /** Full strength: the engine's best move, whatever people play. */
    public static final int TOP_LEVEL = LEVELS.size() - 1;

    /** @param level from {@link #LOWEST_LEVEL} to {@link #TOP_LEVEL} */
    public static Strength ofLevel(int level) {
        return LEVELS.get(level);
    }

    boolean isFull() {
        return tolerance == 0;
    }

    /** Someone who has just learnt the moves is spared a pass and a bikjang, and gets chances in the opening too. */
    boolean isWarmUp() {
        return equals(ofLevel(LOWEST_LEVEL));
    }
}
