package org.janggi.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.engine.text.Words;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RefusalTest {
    @ParameterizedTest
    @CsvSource({
        "CAPTURE, startpos, '', e5e6, NO_PIECE",
        "CAPTURE, startpos, '', a7a6, OPPONENTS_PIECE",
        "CAPTURE, startpos, '', a1a4, OWN_PIECE_THERE",
        "CAPTURE, startpos, '', a1a5, CHARIOT_BLOCKED",
        "CAPTURE, startpos, '', a1b2, CHARIOT_LINE",
        "CAPTURE, startpos, '', b3b5, CANNON_NEEDS_SCREEN",
        "CAPTURE, startpos, '', b3c5, CANNON_LINE",
        "CAPTURE, startpos, '', b3i3, CANNON_OVER_CANNON",
        "CAPTURE, startpos, a4b4 e9e9, b3b8, CANNON_TAKES_CANNON",
        "CAPTURE, startpos, a4b4 e9e9, b3b9, CANNON_SECOND_SCREEN",
        "CAPTURE, startpos, '', b1d2, HORSE_BLOCKED",
        "CAPTURE, startpos, '', b1b2, HORSE_SHAPE",
        "CAPTURE, startpos, '', c1f3, ELEPHANT_BLOCKED",
        "CAPTURE, startpos, '', c1e3, ELEPHANT_SHAPE",
        "CAPTURE, startpos, '', a4a3, SOLDIER_STEP",
        "CAPTURE, startpos, '', d1c2, LEAVES_PALACE",
        "CAPTURE, startpos, d1d2 e9e9, d2e3, PALACE_STEP",
        "CHECKMATE, startpos, '', e2e2, NO_PASSING",
        "CHECKMATE, 3k5/4r4/9/9/9/9/9/4R4/4K4/9 w, '', e3a3, EXPOSES_GENERAL",
        "MODERN, 3k5/4r4/9/9/9/9/9/R8/4K4/9 w, '', a3a4, STAYS_IN_CHECK",
        "MODERN, 3k5/4r4/9/9/9/9/9/R8/4K4/9 w, '', e2e2, PASS_IN_CHECK",
        "TOURNAMENT, startpos, e4d4 e7d7, a1a2, KEEPS_BIKJANG",
        "MODERN, startpos, a1a2 a10a9 a2a1 a9a10 a1a2 a10a9 a2a1, a9a10, REPEATS_POSITION",
        "POINTS, startpos, a1a2 a7a6 a2a1 c7c6 a1a2 g7g6 a2a1 i7i6, a1a2, LONG_SHUTTLE",
        "MODERN, startpos, e2e2 e9e9, a1a2, GAME_OVER"
    })
    void namesTheCause(RuleSet rules, String fen, String moves, String move, Refusal cause) {
        assertThat(Games.after(rules, fen, moves).refusal(Games.move(move))).contains(cause);
    }

    @ParameterizedTest
    @EnumSource
    void hasWordsThatFitTheirPlace(Refusal refusal) {
        assertThat(Character.isLowerCase(Words.cause(refusal).charAt(0))).isEqualTo(refusal.isOutOfReach());
    }
}
