package org.janggi.library.query;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a game that was played in this app.
 *
 * @param time when it began, as {@code 17:40}, or an empty text
 * @param seat the side of the one person at this screen; null in a game for two
 */
public record PlayedHere(String time, @Nullable Side seat) {
    private static final Pattern TIME_TAG = Pattern.compile("(\\d\\d):(\\d\\d).*");
    private static final Pattern FILE_NAME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d-(\\d\\d)(\\d\\d)\\d\\d-.*");

    /** Games from version 1.0 have no tags for this: their file's name has the time, and a computer is known by name. */
    public static PlayedHere of(Game game, String fileName, Predicate<String> isComputer) {
        String time = Stream.of(TIME_TAG.matcher(game.tag(Tags.TIME)), FILE_NAME.matcher(fileName))
                .filter(Matcher::matches)
                .map(found -> found.group(1) + ":" + found.group(2))
                .findFirst()
                .orElse("");
        Side seat = Stream.of(Side.values())
                .filter(side -> game.tag(Tags.SEAT).isEmpty()
                        ? isComputer.test(game.tag(Tags.player(side.opponent())))
                        : game.tag(Tags.SEAT).equalsIgnoreCase(side.name()))
                .findFirst()
                .orElse(null);
        return new PlayedHere(time, seat);
    }
}
