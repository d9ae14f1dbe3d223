package org.janggi.learn.progress;

import java.util.List;
import org.janggi.engine.rules.Move;
import org.janggi.tactics.exercise.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A problem that comes back until it has been solved three times in a row.
 *
 * @param played the learner's move in a game, or null for a failed puzzle
 * @param streak how often in a row it has been solved at the first try
 * @param dueDay by the learner's {@link DayCount}
 */
public record Mistake(Problem problem, @Nullable Move played, int streak, int dueDay) {
    /** The days until it returns, for each streak. */
    private static final List<Integer> INTERVALS = List.of(1, 3, 10);

    public boolean isMastered() {
        return streak >= INTERVALS.size();
    }

    Mistake after(boolean solved, int day) {
        int next = solved ? streak + 1 : 0;
        return new Mistake(problem, played, next, day + INTERVALS.get(Math.min(next, INTERVALS.size() - 1)));
    }
}
