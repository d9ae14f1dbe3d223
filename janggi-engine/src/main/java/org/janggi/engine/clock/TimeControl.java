package org.janggi.engine.clock;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Main time, with either an increment for each move or byoyomi periods. A period that is not used up is given again in
 * full for the next move.
 */
public record TimeControl(int mainSeconds, int incrementSeconds, int periods, int periodSeconds) {
    public static final int MAX_MAIN_SECONDS = 24 * 3600;
    /** Of an increment or a period. */
    public static final int MAX_EXTRA_SECONDS = 3600;

    public static final int MAX_PERIODS = 99;

    public static final List<TimeControl> PRESETS =
            List.of(withByoyomi(300, 3, 30), withByoyomi(1200, 3, 40), withByoyomi(300, 1, 15), withIncrement(600, 5));

    private static final Pattern TEXT = Pattern.compile("(\\d{1,6})(?:\\+(?:(\\d{1,6})x)?(\\d{1,6}))?");

    /** @throws IllegalArgumentException past a limit, with no time at all, or with both an increment and periods */
    public TimeControl {
        if (!isValid(mainSeconds, incrementSeconds, periods, periodSeconds)) {
            throw new IllegalArgumentException("No such time control");
        }
    }

    public static TimeControl withIncrement(int mainSeconds, int incrementSeconds) {
        return new TimeControl(mainSeconds, incrementSeconds, 0, 0);
    }

    public static TimeControl withByoyomi(int mainSeconds, int periods, int periodSeconds) {
        return new TimeControl(mainSeconds, 0, periods, periodSeconds);
    }

    /** Reads what {@link #toString} gives. */
    public static Optional<TimeControl> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int main = Integer.parseInt(parts.group(1));
        int periods = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        int extra = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
        int increment = parts.group(2) == null ? extra : 0;
        return isValid(main, increment, periods, extra - increment)
                ? Optional.of(new TimeControl(main, increment, periods, extra - increment))
                : Optional.empty();
    }

    public TimeLeft initial() {
        return new TimeLeft(mainSeconds * 1000L, periods, periodMillis());
    }

    /** What is left after thinking for a while. */
    public TimeLeft spend(TimeLeft left, long millis) {
        if (millis < left.mainMillis()) {
            return new TimeLeft(left.mainMillis() - Math.max(0, millis), left.periods(), left.periodMillis());
        }
        long rest = total(left) - millis;
        if (rest <= 0) {
            return TimeLeft.NONE;
        }
        int whole = (int) ((rest - 1) / periodMillis());
        return new TimeLeft(0, whole + 1, rest - whole * periodMillis());
    }

    /** What is left once a move has been made in time. */
    public TimeLeft afterMove(TimeLeft left) {
        return left.hasFallen()
                ? left
                : new TimeLeft(left.mainMillis() + incrementSeconds * 1000L, left.periods(), periodMillis());
    }

    /** The longest that the next move may take, in milliseconds. */
    public long total(TimeLeft left) {
        int usable = periods == 0 ? 0 : left.periods();
        return left.mainMillis() + (usable == 0 ? 0 : left.periodMillis() + (usable - 1) * periodMillis());
    }

    /** In seconds, as in PGN: {@code 600}, {@code 600+5}, or with periods {@code 300+3x30}. */
    @Override
    public String toString() {
        if (periods > 0) {
            return mainSeconds + "+" + periods + "x" + periodSeconds;
        }
        return incrementSeconds == 0 ? Integer.toString(mainSeconds) : mainSeconds + "+" + incrementSeconds;
    }

    long periodMillis() {
        return periodSeconds * 1000L;
    }

    private static boolean isValid(int main, int increment, int periods, int period) {
        return within(main, MAX_MAIN_SECONDS)
                && within(increment, periods == 0 ? MAX_EXTRA_SECONDS : 0)
                && within(periods, MAX_PERIODS)
                && within(period, MAX_EXTRA_SECONDS)
                && (periods == 0) == (period == 0)
                && main + periods > 0;
    }

    private static boolean within(int value, int most) {
        return value >= 0 && value <= most;
    }
}
