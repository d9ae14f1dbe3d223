package org.janggi.learn.progress;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/**
 * A learner's own count of days, which only goes forward. Mistakes fall due by it, so a clock that was wrong for a while
 * can bring them back early but never put them off.
 *
 * @param date the computer's date when the count last moved
 */
public record DayCount(int day, LocalDate date) {
    /** Longer than any interval, so a longer absence changes nothing. */
    private static final int LONGEST_STEP = 60;

    DayCount on(LocalDate today) {
        long passed = ChronoUnit.DAYS.between(date, today);
        return new DayCount(day + (int) Math.max(0, Math.min(LONGEST_STEP, passed)), today);
    }
}
