package org.janggi.computer.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExchangeTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a free soldier, 5k3/9/9/p8/9/9/9/9/3K5/R8, a1a7, 2",
        "a guarded soldier, 5k3/9/9/pp7/9/9/9/9/3K5/R8, a1a7, -11",
        "a cannon guards over a screen, c4k3/9/b8/p8/9/9/9/9/3K5/R8, a1a7, -11",
        "but not against a cannon, c4k3/9/b8/p8/9/9/P8/9/3K5/C8, a1a7, 2",
        "a second chariot behind, r4k3/9/9/n8/9/9/9/9/R2K5/R8, a2a7, 5"
    })
    void countsWhatACaptureGains(String title, String pieces, String move, int gain) {
        Board board =
                GameState.start(RuleSet.CAPTURE, Position.ofFen(pieces + " w")).toBoard();
        int code = Move.parse(move).orElseThrow().code();
        assertThat(Exchange.gains(board, code, gain)).isTrue();
        assertThat(Exchange.gains(board, code, gain + 1)).isFalse();
    }
}
