package org.janggi.library.store;

import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** What a list shows of a game. A setup is null where the start shows none, as in a problem. */
public record Details(
        String cho,
        String han,
        String event,
        String date,
        Result result,
        @Nullable Setup choSetup,
        @Nullable Setup hanSetup,
        int moves) {
    /** All details are held in memory, and a tag may be a megabyte long. */
    private static final int LONGEST_TEXT = 300;

    static Details of(Game game) {
        return new Details(
                text(game, Tags.CHO),
                text(game, Tags.HAN),
                text(game, Tags.EVENT),
                text(game, Tags.DATE),
                Result.of(game),
                Setup.shownBy(game.startPosition(), Side.CHO).orElse(null),
                Setup.shownBy(game.startPosition(), Side.HAN).orElse(null),
                game.end().moveCount());
    }

    private static String text(Game game, String tag) {
        String text = game.tag(tag).strip().replace('\n', ' ');
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    }
}
