package org.janggi.tactics.formation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest
    @CsvSource({
        "HEEH, EHHE, pass, WONANGMA, YANGGWIMA,",
        "HEHE, EHEH, pass, GWIMA, GWIMA, EOTSANG",
        "HEHE, HEHE, pass, GWIMA, GWIMA, MATSANG",
        "EHEH, HEHE, b1d4, GWIMA, GWIMA, EOTSANG"
    })
    void theSetupsNameMostGames(
            Setup cho, Setup han, String moves, Formation chos, Formation hans, Elephants elephants) {
        assertThat(Opening.of(play(Position.start(cho, han), moves))).contains(new Opening(chos, hans, elephants));
    }

    @Test
    void anElephantInFrontOfTheGeneralCountsUntilMoveForty() {
        Position start = Position.start(Setup.EHEH, Setup.HEEH);
        String toFront = "c1d3 pass b1e3";
        assertThat(Opening.of(play(start, "pass pass ".repeat(18) + toFront)))
                .map(Opening::cho)
                .contains(Formation.MYEONSANG);
        assertThat(Opening.of(play(start, "pass pass ".repeat(19) + toFront)))
                .map(Opening::cho)
                .contains(Formation.GWIMA);
    }

    @Test
    void onlyANormalStartWithChoToMoveHasAName() {
        Position start = Position.start();
        assertThat(Opening.of(play(Position.of(start.pieces(), Side.HAN), "pass")))
                .isEmpty();
        assertThat(Opening.of(play(Position.ofFen(start.fen().replace("RNBA", "1NBA")), "pass")))
                .isEmpty();
    }

    @Test
    void theCommandNamesABrokenGameAndGoesOn() throws IOException {
        assertThat(run("[Variant \"Janggi\"]\n\n1. Ra9 *\n\n[Variant \"Janggi\"]\n\n1. a4a5 *\n"))
                .isOne();
        assertThat(out.toString(UTF_8)).isEqualTo("wonangma\twonangma\t-\n");
        assertThat(err.toString(UTF_8)).startsWith("standard input: game 1, line 3: ");
        assertThatThrownBy(() -> run("")).hasMessageStartingWith("standard input: ");
    }

    private int run(String text) throws IOException {
        return new OpeningsCommand()
                .run(
                        new ByteArrayInputStream(text.getBytes(UTF_8)),
                        new PrintStream(out, true, UTF_8),
                        new PrintStream(err, true, UTF_8));
    }

    private static GameState play(Position start, String moves) {
        GameState state = GameState.start(RuleSet.FREE, start);
        for (String move : moves.split(" ")) {
            state = state.play(
                    move.equals("pass") ? state.pass() : Move.parse(move).orElseThrow());
        }
        return state;
    }
}
