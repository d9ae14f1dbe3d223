package org.janggi.library.query;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A date as far as it is known: an unknown month or day is 0. */
public record Day(int year, int month, int day) implements Comparable<Day> {
    private static final String YEAR = "(?<!\\d)([12]\\d{3})";
    private static final String PART = "[-./,\\s년월年月]{1,3}(\\d\\d?)(?!\\d)";
    private static final Pattern DATE =
            Pattern.compile(YEAR + "(?:([01]\\d)([0-3]\\d)|" + PART + "(?:" + PART + ")?)?(?!\\d)");
    private static final Comparator<Day> ORDER =
            Comparator.comparingInt(Day::year).thenComparingInt(Day::month).thenComparingInt(Day::day);

    /** The first date in free text such as {@code 2003.11~2004.02}, {@code 2019년 3월} or {@code 1998.??.??}. */
    public static Optional<Day> firstIn(String words) {
        Matcher date = DATE.matcher(words);
        if (!date.find()) {
            return Optional.empty();
        }
        int monthGroup = date.group(2) != null ? 2 : 4;
        int month = upTo(12, date.group(monthGroup));
        int day = month == 0 ? 0 : upTo(31, date.group(monthGroup + 1));
        return Optional.of(new Day(Integer.parseInt(date.group(1)), month, day));
    }

    /** The last day that this date could mean. */
    Day latest() {
        return new Day(year, month == 0 ? 12 : month, day == 0 ? 31 : day);
    }

    /** The one form in which dates are shown: {@code 2019-03-05}, {@code 2019-03} or {@code 2019}. */
    @Override
    public String toString() {
        return year + twoDigits(month) + twoDigits(day);
    }

    private static String twoDigits(int part) {
        return part == 0 ? "" : (part < 10 ? "-0" : "-") + part;
    }

    @Override
    public int compareTo(Day other) {
        return ORDER.compare(this, other);
    }

    private static int upTo(int most, @Nullable String digits) {
        int number = digits == null ? 0 : Integer.parseInt(digits);
        return number <= most ? number : 0;
    }
}
