package org.janggi.library.query;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** A stretch of the calendar, from the start of one year, month or day to the end of another. */
public record Period(Day first, Day last) implements Comparable<Period> {
    private static final List<Function<Day, Period>> DIVISIONS = List.of(
            day -> new Period(day, day),
            day -> months(day, 1),
            day -> months(day, 3),
            day -> years(day, 1),
            day -> years(day, 2),
            day -> years(day, 5),
            day -> years(day, 10));

    /** The finest division that needs no more than so many periods, and in which every date has one place. */
    static Function<Day, Period> division(Collection<Day> days, int most) {
        int finest = days.stream().anyMatch(day -> day.month() == 0)
                ? 3
                : days.stream().anyMatch(day -> day.day() == 0) ? 1 : 0;
        return DIVISIONS.stream()
                .skip(finest)
                .filter(division ->
                        days.stream().map(division).distinct().limit(most + 1L).count() <= most)
                .findFirst()
                .orElse(day -> years(day, 200));
    }

    boolean contains(Day day) {
        return day.compareTo(first) >= 0 && day.compareTo(last.latest()) <= 0;
    }

    @Override
    public int compareTo(Period other) {
        return first.compareTo(other.first);
    }

    @Override
    public String toString() {
        return first.equals(last) ? first.toString() : first + " ~ " + last;
    }

    private static Period months(Day day, int count) {
        int first = (day.month() - 1) / count * count + 1;
        return new Period(new Day(day.year(), first, 0), new Day(day.year(), first + count - 1, 0));
    }

    private static Period years(Day day, int count) {
        int first = day.year() / count * count;
        return new Period(new Day(first, 0, 0), new Day(first + count - 1, 0, 0));
    }
}
