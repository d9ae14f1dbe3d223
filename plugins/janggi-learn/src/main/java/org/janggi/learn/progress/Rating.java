package org.janggi.learn.progress;

/**
 * An Elo rating against the puzzles' estimated ones. It moves fast at first, to find the learner's level.
 *
 * @param attempts how many first attempts it rests on
 */
public record Rating(int value, int attempts) {
    public static final Rating FIRST = new Rating(800, 0);

    private static final int LOWEST = 100;
    private static final int FIRST_FACTOR = 120;
    private static final int SETTLED_FACTOR = 24;
    private static final int FACTOR_LOST_PER_ATTEMPT = 4;

    public Rating after(int puzzle, boolean solved) {
        double expected = 1 / (1 + Math.pow(10, (puzzle - value) / 400.0));
        long factor = Math.max(SETTLED_FACTOR, FIRST_FACTOR - (long) FACTOR_LOST_PER_ATTEMPT * attempts);
        int change = (int) Math.ceil(factor * (solved ? 1 - expected : expected));
        return new Rating(Math.max(LOWEST, solved ? value + change : value - change), attempts + 1);
    }
}
