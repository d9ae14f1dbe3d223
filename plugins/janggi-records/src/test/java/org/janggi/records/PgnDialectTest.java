package org.janggi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.records.Fixtures.GIB;
import static org.janggi.records.Fixtures.PGN;
import static org.janggi.records.Fixtures.game;
import static org.janggi.records.Fixtures.games;
import static org.janggi.records.Fixtures.moves;
import static org.janggi.records.Fixtures.write;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnDialectTest {
    private static final String BOARD = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR";
    private static final Path PEER = Path.of("/usr/games/fairy-stockfish");

    @ParameterizedTest
    @CsvSource({
        "w - - 0 1, 1. Ra2 *, a1a2",
        "w 0 1, 1. Ra2 *, a1a3",
        "w - - 0 1, 1. Ra2 Hc7 *, a1a3 b10c8",
        "w 0 1, 1. Ra2 Hc8 *, a1a2 b10c8",
        "w 0 1, 1. -- @@@@ 2. pass *, e2e2 e9e9 e2e2",
        "w - - 0 1, 1. Hb1c3 R10a9 2. ab4 *, b1c3 a10a9 a4b4"
    })
    void ranksGoByTheSignsAndThenByReplay(String tail, String text, String expected) throws IOException {
        assertThat(moves(game("[FEN \"" + BOARD + " " + tail + "\"]\n" + text))).isEqualTo(expected);
    }

    @Test
    void koreanTagsDoNotMakeItGib() throws IOException {
        Game game = game("[대회명 \"a\"]\n[초대국자 \"기사\"]\n\n1. Hc3 {1. 02마83 2. 12마33} *");
        assertThat(moves(game)).isEqualTo("b1c3");
        assertThat(game.tag(Tags.CHO)).isEqualTo("기사");
    }

    @ParameterizedTest
    @CsvSource({"Variant, Janggi, TOURNAMENT", "Variant, janggicasual, MODERN", "rules, checkmate, CHECKMATE"})
    void tagsNameTheRules(String tag, String value, RuleSet rules) throws IOException {
        assertThat(game("[" + tag + " \"" + value + "\"]\n1. Hc3 *").rules()).isEqualTo(rules);
    }

    @Test
    void noAnnotationIsLost() throws IOException {
        assertThat(Pgn.write(game("{a} 1. Hc3!? $14 {b} {c} ({d} 1. Ha3 Ha8 (1... Hc8)) ; e\nHc8 *"))
                        .replace('\n', ' '))
                .contains("{a} 1. Hc3 $5 $14 {b} {c} {e} ({d} 1. Ha3 Ha8 (1... Hc8)) 1... Hc8 *");
    }

    @Test
    void fairyStockfishReachesTheSameBoardByTheExportedStartAndMoves() throws IOException {
        assumeTrue(Files.isExecutable(PEER) || "true".equals(System.getenv("CI")), "fairy-stockfish is not installed");
        Process peer = new ProcessBuilder(PEER.toString()).start();
        try (Writer commands = peer.outputWriter();
                BufferedReader answers = peer.inputReader()) {
            commands.write("setoption name UCI_Variant value janggi\n");
            for (int seed = 0; seed < 100; seed++) {
                Game played = randomGame(new Random(seed));
                Game exported =
                        games(write(List.of(played), seed % 2 == 0 ? PGN : GIB)).get(0);
                commands.write(
                        "position fen " + exported.startPosition().fen() + " moves " + moves(exported) + "\nd\n");
                commands.flush();
                String[] expected = played.end().position().fen().split(" ");
                assertThat(answers.lines()
                                .filter(line -> line.startsWith("Fen: "))
                                .findFirst()
                                .orElseThrow())
                        .startsWith("Fen: " + expected[0] + " " + expected[1])
                        .endsWith(" " + expected[5]);
            }
        } finally {
            peer.destroy();
        }
    }

    private static Game randomGame(Random random) {
        Setup[] setups = Setup.values();
        Game game =
                Game.start(RuleSet.TOURNAMENT, Position.start(setups[random.nextInt(4)], setups[random.nextInt(4)]));
        while (game.outcome().isEmpty() && game.end().moveCount() < 120) {
            List<Move> legal = game.end().legalMoves();
            game = game.play(legal.get(random.nextInt(legal.size())));
        }
        return game;
    }
}
