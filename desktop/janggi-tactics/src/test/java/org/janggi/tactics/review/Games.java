package org.janggi.tactics.review;

import java.util.List;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;

/** Games for the tests of the review. */
final class Games {
    private Games() {}

    static List<Move> moves(String text) {
        return Stream.of(text.split(" "))
                .map(move -> Move.parse(move).orElseThrow())
                .toList();
    }

    static Game game(String text) {
        Game game = Game.start(RuleSet.TOURNAMENT, Position.start());
        for (Move move : moves(text)) {
            game = game.play(move);
        }
        return game;
    }
}
