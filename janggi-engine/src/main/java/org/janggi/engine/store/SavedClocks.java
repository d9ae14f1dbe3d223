package org.janggi.engine.store;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.clock.ClockNotes;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.clock.TimeLeft;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Side;

/** Clocks in the tags of {@code current.pgn}: main milliseconds, periods and the period's milliseconds, as {@code 0/3/12500}. */
final class SavedClocks {
    private static final Pattern LEFT = Pattern.compile("(\\d{1,12})/(\\d\\d?)/(\\d{1,9})");

    private SavedClocks() {}

    static String write(TimeLeft left) {
        return left.mainMillis() + "/" + left.periods() + "/" + left.periodMillis();
    }

    static String write(Clocks clocks, long now) {
        return write(clocks.left(Side.CHO, now)) + " " + write(clocks.left(Side.HAN, now));
    }

    static Optional<TimeLeft> readOne(String text) {
        Matcher parts = LEFT.matcher(text);
        return parts.matches()
                ? Optional.of(new TimeLeft(
                        Long.parseLong(parts.group(1)),
                        Integer.parseInt(parts.group(2)),
                        Long.parseLong(parts.group(3))))
                : Optional.empty();
    }

    /** Stopped clocks. Without the tag they are those after the last move. */
    static Optional<Clocks> read(Game game, String text) {
        TimeControl control = ClockNotes.controlOf(game).orElse(null);
        List<TimeLeft> both = Pattern.compile(" ")
                .splitAsStream(text)
                .flatMap(word -> readOne(word).stream())
                .toList();
        return control != null && both.size() == 2
                ? Optional.of(new Clocks(control, both.get(0), both.get(1), null, 0))
                : ClockNotes.at(game, Cursor.mainLine(game.end().moveCount()));
    }
}
