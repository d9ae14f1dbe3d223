package org.janggi.engine.clock;

/**
 * What one side's clock shows.
 *
 * @param periods the byoyomi periods left, the one now running included
 * @param periodMillis what is left of the first of them
 */
public record TimeLeft(long mainMillis, int periods, long periodMillis) {
    public static final TimeLeft NONE = new TimeLeft(0, 0, 0);

    public boolean hasFallen() {
        return mainMillis <= 0 && periods <= 0;
    }

    public boolean isInByoyomi() {
        return mainMillis <= 0 && periods > 0;
    }
}
