package org.janggi.library.query;

import java.util.OptionalDouble;

/** How some games ended for one side. */
public record ResultCounts(int wins, int draws, int losses, int unfinished) {
    public static final ResultCounts NONE = new ResultCounts(0, 0, 0, 0);

    /** Reads four counts, in the order of {@link SideResult}. */
    public static ResultCounts at(int[] counts, int offset) {
        return new ResultCounts(counts[offset], counts[offset + 1], counts[offset + 2], counts[offset + 3]);
    }

    public int games() {
        return wins + draws + losses + unfinished;
    }

    public int count(SideResult result) {
        return switch (result) {
            case WIN -> wins;
            case DRAW -> draws;
            case LOSS -> losses;
            case UNFINISHED -> unfinished;
        };
    }

    /** The share of the points in finished games, a draw being half a win. */
    public OptionalDouble score() {
        int finished = wins + draws + losses;
        return finished == 0 ? OptionalDouble.empty() : OptionalDouble.of((wins + draws / 2.0) / finished);
    }

    ResultCounts plus(ResultCounts other) {
        return new ResultCounts(
                wins + other.wins, draws + other.draws, losses + other.losses, unfinished + other.unfinished);
    }
}
