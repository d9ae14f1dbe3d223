package org.janggi.board.cards;

import java.util.Locale;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.clock.TimeLeft;
import org.openide.util.NbBundle.Messages;

/**
 * What a clock shows.
 *
 * @param time the main time, or after it the running period, rounded up so that 0:00 means fallen
 * @param extra the periods or the increment
 * @param lastsMillis how long a running clock reads so
 */
@Messages({
    "# {0} - periods",
    "# {1} - seconds",
    "periodsToCome=+ {0}×{1} s",
    "# {0} - periods",
    "periodsLeft={0,choice,1#Last period|1<{0} periods}",
    "# {0} - seconds",
    "incrementToCome=+ {0} s",
    "outOfTime=Out of time"
})
record ClockReading(String time, String extra, boolean low, int lastsMillis) {
    private static final int LOW_MAIN_SECONDS = 30;
    private static final int LOW_PERIOD_SECONDS = 10;

    static ClockReading of(TimeControl control, TimeLeft left) {
        if (left.hasFallen()) {
            return new ClockReading(digits(0), Bundle.outOfTime(), true, 0);
        }
        long millis = left.isInByoyomi() ? left.periodMillis() : left.mainMillis();
        long seconds = (millis + 999) / 1000;
        // A very short clock is not low from its start.
        boolean low = left.isInByoyomi()
                ? seconds <= Math.min(LOW_PERIOD_SECONDS, control.periodSeconds() / 2)
                : left.periods() == 0 && seconds <= Math.min(LOW_MAIN_SECONDS, control.mainSeconds() / 2);
        return new ClockReading(digits(seconds), extra(control, left), low, (int) (millis - (seconds - 1) * 1000));
    }

    private static String extra(TimeControl control, TimeLeft left) {
        if (left.isInByoyomi()) {
            return Bundle.periodsLeft(left.periods());
        }
        if (left.periods() > 0) {
            return Bundle.periodsToCome(left.periods(), control.periodSeconds());
        }
        return control.incrementSeconds() == 0 ? "" : Bundle.incrementToCome(control.incrementSeconds());
    }

    private static String digits(long seconds) {
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
}
