package org.janggi.files;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.Records;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.openide.util.Lookup;

/** Small games and files for tests. */
public final class Samples {
    public static final Records RECORDS = Lookup.getDefault().lookup(Records.class);

    private Samples() {}

    public static Game game(String cho) {
        return Game.start(RuleSet.DEFAULT, Position.start())
                .play(Move.parse("a4a5").orElseThrow())
                .withTags(Map.of(Tags.CHO, cho));
    }

    /** A game for each name. One named "broken" has a move that cannot be played. */
    public static String pgn(String... names) {
        return Stream.of(names)
                .map(name -> name.equals("broken")
                        ? Pgn.write(game(name)).replaceAll("1\\. \\S+", "1. a4a9")
                        : Pgn.write(game(name)))
                .collect(Collectors.joining("\n"));
    }
}
