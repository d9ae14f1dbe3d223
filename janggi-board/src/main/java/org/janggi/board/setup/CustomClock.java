package org.janggi.board.setup;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.clock.TimeControl;
import org.openide.util.NbBundle.Messages;

/** A time control as it was typed. */
@Messages({
    "badMainTime=Give the main time in minutes, or as minutes:seconds such as 2:30, up to 24 hours.",
    "# {0} - a number",
    "badPeriods=Give a number of periods from 0 to {0}.",
    "# {0} - seconds",
    "badPeriod=Give the length of a period in seconds, from 1 to {0}.",
    "# {0} - seconds",
    "badIncrement=Give the increment in seconds, from 0 to {0}.",
    "periodsAndIncrement=A clock has periods or an increment. Set one of them to 0.",
    "noTime=A clock needs some main time, or at least one period."
})
record CustomClock(String main, String periods, String period, String increment) {
    private static final Pattern MAIN = Pattern.compile("(\\d{0,4})(?::([0-5]\\d))?");
    private static final int UNREADABLE = Integer.MAX_VALUE;

    /** Why this is no time control, or nothing if it is one. */
    Optional<String> objection() {
        boolean hasPeriods = number(periods) > 0;
        if (mainSeconds() > TimeControl.MAX_MAIN_SECONDS) {
            return Optional.of(Bundle.badMainTime());
        }
        if (number(periods) > TimeControl.MAX_PERIODS) {
            return Optional.of(Bundle.badPeriods(TimeControl.MAX_PERIODS));
        }
        if (hasPeriods && (number(period) == 0 || number(period) > TimeControl.MAX_EXTRA_SECONDS)) {
            return Optional.of(Bundle.badPeriod(TimeControl.MAX_EXTRA_SECONDS));
        }
        if (number(increment) > TimeControl.MAX_EXTRA_SECONDS) {
            return Optional.of(Bundle.badIncrement(TimeControl.MAX_EXTRA_SECONDS));
        }
        if (hasPeriods && number(increment) > 0) {
            return Optional.of(Bundle.periodsAndIncrement());
        }
        return hasPeriods || mainSeconds() > 0 ? Optional.empty() : Optional.of(Bundle.noTime());
    }

    Optional<TimeControl> control() {
        if (objection().isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                number(periods) > 0
                        ? TimeControl.withByoyomi(mainSeconds(), number(periods), number(period))
                        : TimeControl.withIncrement(mainSeconds(), number(increment)));
    }

    private int mainSeconds() {
        Matcher parts = MAIN.matcher(main.strip());
        return parts.matches()
                ? number(parts.group(1)) * 60 + number(Objects.requireNonNullElse(parts.group(2), ""))
                : UNREADABLE;
    }

    /** An empty field counts as 0. */
    private static int number(String text) {
        String digits = "0" + text.strip();
        return digits.matches("\\d{1,7}") ? Integer.parseInt(digits) : UNREADABLE;
    }
}
