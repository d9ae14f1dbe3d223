package org.janggi.engine.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.game.Notes;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.junit.jupiter.api.Test;

class PgnTest {
    private static final List<String> SCRAPS = List.of(
            "{",
            "}",
            "[%",
            "]",
            "[",
            "\"",
            "\\",
            "\n",
            "\r",
            " ",
            "&#125;",
            "&",
            "#",
            ";",
            "한",
            "😀",
            "\ud83d",
            "\u001a",
            "\n[Event \"x\"]\n",
            "[%cal Ga1a2]",
            "%",
            "(",
            "*",
            "a",
            "\u3000",
            "\t",
            "$1");
    private static final List<String> NAMES =
            List.of("White", "white", "Result", "FEN", "Rules", "Termination", "OnPoints", "cal", "before", "clk");

    @Test
    void anyGameComesBackWhole() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 400; i++) {
            Game game = randomGame(random);
            String text = new String(Pgn.write(game).getBytes(UTF_8), UTF_8);
            assertThat(describe(Pgn.read(text))).as(text).isEqualTo(describe(game));
        }
    }

    @Test
    void aGameCutShortAnywhereIsRefused() {
        String text = Pgn.write(randomGame(new Random(2))).strip();
        for (int length = 0; length < text.length(); length++) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> Pgn.read(cut), cut).isInstanceOf(IOException.class);
        }
    }

    @Test
    void anOwnGameMayBeLongerThanARecord() throws IOException {
        assertThat(Pgn.read("[Rules \"capture\"]\n" + "Ke2 Ke9 ".repeat(6_000) + "*")
                        .end()
                        .moveCount())
                .isEqualTo(12_000);
    }

    @Test
    void damageIsNamed() {
        String game = "[Rules \"capture\"]\n\n1. Hc3 Hc8 *\n";
        assertThatThrownBy(() -> Pgn.read(game.replace("Hc8", "Hc7")))
                .hasMessage("Line 3: Move 2, Hc7, is not a move that Han can make.");
        assertThatThrownBy(() -> Pgn.read(game + game)).hasMessageContaining("more in it than one game");
        assertThatThrownBy(() -> Pgn.read(game + "\0\0\0")).hasMessageContaining("more in it than one game");
    }

    private static Game randomGame(Random random) {
        Game game = Game.start(pick(random, List.of(RuleSet.values())), Position.start(Setup.EHHE, Setup.HEHE));
        Cursor at = Cursor.START;
        for (int i = random.nextInt(80); i > 0; i--) {
            List<Move> moves = game.nodeAt(at).state().legalMoves();
            if (moves.isEmpty() || random.nextInt(6) == 0) {
                at = at.at(Math.max(0, at.depth() - random.nextInt(4)));
                continue;
            }
            Cursor added = at.child(game.nodeAt(at).children().size());
            game = game.addMove(at, pick(random, moves));
            at = added;
            game = random.nextInt(4) == 0 ? game.withNotes(at, notes(random)) : game;
        }
        Side winner = random.nextBoolean() ? null : pick(random, List.of(Side.values()));
        Outcome outcome = new Outcome(winner, pick(random, List.of(Ending.values())), random.nextBoolean());
        return game.withNotes(Cursor.START, notes(random).withLeadIn(List.of()))
                .withTags(pairs(random))
                .withOutcome(random.nextInt(4) == 0 ? null : outcome);
    }

    private static Notes notes(Random random) {
        List<Point> points = List.of(new Point(0, 0), new Point(8, 9));
        return new Notes(
                some(random, () -> text(random)),
                some(random, () -> text(random)),
                some(random, () -> random.nextInt(256)),
                some(
                        random,
                        () -> new Shape(
                                pick(random, points),
                                pick(random, points),
                                pick(random, List.of(Shape.Tint.values())))),
                pairs(random));
    }

    private static Map<String, String> pairs(Random random) {
        Map<String, String> pairs = new LinkedHashMap<>();
        some(random, () -> random.nextBoolean() ? text(random) : pick(random, NAMES))
                .forEach(name -> pairs.put(name, random.nextInt(5) == 0 ? "time" : text(random)));
        return pairs;
    }

    private static String text(Random random) {
        return String.join("", some(random, () -> pick(random, SCRAPS)));
    }

    private static <T> List<T> some(Random random, Supplier<T> one) {
        return Stream.generate(one).limit(random.nextInt(5)).toList();
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<Object> describe(Game game) {
        return List.of(
                game.rules(),
                game.startPosition(),
                game.outcome(),
                List.copyOf(game.tags().entrySet()),
                describe(game.root()));
    }

    private static List<Object> describe(Node node) {
        return List.of(
                String.valueOf(node.state().lastMove()),
                node.notes(),
                node.children().stream().map(PgnTest::describe).toList());
    }
}
