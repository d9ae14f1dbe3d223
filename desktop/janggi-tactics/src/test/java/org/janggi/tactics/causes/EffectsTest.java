package org.janggi.tactics.causes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is a position and a line. An effect that the line undoes at once does not count. */
class EffectsTest {
    private static final String START = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start                                | a4b4 i7h7 h1g3 h10g8 g4f4 | FREES_CHARIOT  | a1 | true
            start                                | a4b4 i7h7 b4a4 h10g8 g4f4 | FREES_CHARIOT  | a1 | false
            start                                | a4b4 i7h7 h1g3 h10g8 g4f4 | JOINS_SOLDIERS | a4 | true
            start                                | h1g3 i7h7 h3e3 h10g8 a4b4 | DEVELOPS       | h1 | true
            start                                | h1g3 i7h7 h3e3 h10g8 a4b4 | GIVES_SCREEN   | h3 | true
            start                                | h1g3 i7h7 a4b4 h10g8 g4f4 | GIVES_SCREEN   | h3 | false
            5k3/9/n8/9/9/9/9/9/9/1R1K5 w         | b1a1 a8c7                 | ATTACKS        | a8 | true
            5k3/9/9/9/9/9/9/9/9/1R1K5 w          | b1b9 f10e10 d1d2          | INVADES        | b1 | true
            4k4/9/4n4/8p/9/9/9/9/R8/3K5 w        | a2e2 i7h7 d1d2 h7g7       | PINS           | e8 | true
            4k4/9/4n4/8p/9/9/9/9/4R4/r2K5 w      | d1d2 i7h7 e2e3 h7g7       | PINS           | e8 | false
            r4k3/9/9/9/9/9/9/9/9/RR1K5 w         | a1a10 f10f9               | TAKES          | a10 | true
            rr3k3/9/9/9/9/9/9/9/9/R2K5 w         | a1a10 b10a10              | TRADES         | a10 | true
            """)
    void findsWhatAMoveGains(String fen, String line, Effect effect, String subject, boolean holds) {
        assertThat(has(Effects.gains(Reason.Role.BETTER, played(fen, line)), effect, subject))
                .isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5k3/9/9/9/9/9/1P7/9/9/RN1K5 w        | b4a4 f10f9 d1d2 f9f10     | SHUTS_CHARIOT   | a1 | true
            5k3/9/9/9/9/9/1P7/9/9/RN1K5 w        | b4a4 f10f9 a4b4 f9f10     | SHUTS_CHARIOT   | a1 | false
            5k3/9/9/9/9/9/1P7/9/9/RN1K5 w        | b4a4 f10f9 a4b4 f9f10     | RETURNS         | b4 | true
            5k3/9/9/9/9/9/1PP6/9/9/3K5 w         | c4d4 f10f9 d1d2 f9f10     | SPLITS_SOLDIERS | b4 | true
            5k3/9/9/9/9/9/9/9/R8/1N1K5 w         | a2b2 f10f9 d1e1 f9f10     | BLOCKS          | b1 | true
            5k3/9/9/9/9/9/P8/9/C8/3K5 w          | a4b4 f10f9 d1e1 f9f10     | REMOVES_SCREEN  | a2 | true
            """)
    void findsWhatAMoveHarms(String fen, String line, Effect effect, String subject, boolean holds) {
        assertThat(has(Effects.harms(played(fen, line)), effect, subject)).isEqualTo(holds);
    }

    private static boolean has(List<Reason> found, Effect effect, String subject) {
        return found.stream()
                .anyMatch(reason -> reason.effect() == effect
                        && reason.subject().point().toString().equals(subject));
    }

    private static PlayedLine played(String fen, String line) {
        GameState from = GameState.start(RuleSet.MODERN, Position.ofFen(fen.equals("start") ? START : fen));
        List<Move> moves = Stream.of(line.split(" "))
                .map(move -> Move.parse(move).orElseThrow())
                .toList();
        assertThat(PlayedLine.legalStart(from, moves)).isEqualTo(moves);
        return PlayedLine.of(from, moves);
    }
}
