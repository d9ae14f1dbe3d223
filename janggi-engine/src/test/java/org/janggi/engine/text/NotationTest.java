package org.janggi.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Games;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource({"COORDINATES, H b1–c3", "ALGEBRAIC, Hc3", "KOREAN, 02마83"})
    void writesAHorsesMove(Notation notation, String text) {
        assertThat(notation.format(Games.after(RuleSet.MODERN, "startpos", "b1c3")))
                .isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"COORDINATES, R a1–a10+, R a1–a10#", "ALGEBRAIC, Ra10+, Ra10#", "KOREAN, 01차11장군, 01차11#"})
    void tellsCheckFromMate(Notation notation, String check, String mate) {
        assertThat(notation.format(Games.after(RuleSet.POINTS, "4k4/9/9/9/9/9/9/9/9/R2K5 w", "a1a10")))
                .isEqualTo(check);
        assertThat(notation.format(Games.after(RuleSet.POINTS, "4k4/1R7/9/9/9/9/9/9/9/R2K5 w", "a1a10")))
                .isEqualTo(mate);
    }

    @ParameterizedTest
    @EnumSource
    void whatIsShownCanBeTyped(Notation notation) {
        for (GameState state : Games.random(RuleSet.CAPTURE, 21, 12)) {
            if (state.previous() != null) {
                String shown = notation.format(state);
                assertThat(Notation.meanings(state.previous(), shown)).as(shown).containsExactly(state.lastMove());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hc3 | [b1c3]", "B1C3 | [b1c3]", "0283 | [b1c3]", "02馬83 | [b1c3]", "a5 | [a4a5]", "cb4 | [c4b4]",
                "Pb4 | [a4b4, c4b4]", "PASS | [e2e2]", "한수쉼 | [e2e2]", "Hd5 | []", "a4a11 | []", "'' | []"
            })
    void readsWhatPeopleType(String typed, String moves) {
        assertThat(Notation.meanings(Games.after(RuleSet.MODERN, "startpos", ""), typed))
                .hasToString(moves);
    }

    @ParameterizedTest
    @CsvSource({
        "ㅁ4ㅁ5, a4a5", "ㅠ1ㅊ3, b1c3", "ㅑ4ㅗ4, i4h4", "ㅎ4ㄹ4, g4f4", "ㄷ2ㅇ2, e2d2", "ㅗㅊ3, b1c3", "츄4, c4b4",
        "ㄲㅁ2, a1a2", "ㄱㅁ2, a1a2", "갸2, i1i2", "ㅔㅁㄴㄴ, e2e2", "한수 쉼, e2e2", "gkstntnla, e2e2", "패스, e2e2",
        "ａ４ａ５, a4a5", "ㅁ４ㅁ５, a4a5", "０２마８３, b1c3", "71졸61, a4a5"
    })
    void readsWhatTheKoreanInputMethodMakesOfTheKeys(String typed, String move) {
        assertThat(Notation.meanings(Games.after(RuleSet.MODERN, "startpos", ""), typed))
                .hasToString("[" + move + "]");
    }
}
