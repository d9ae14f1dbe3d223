package org.janggi.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.engine.text.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "POINTS | startpos                             | ''    | ''",
                "POINTS | r2k4r/9/9/9/9/9/9/9/1R7/4K2N1 w      | ''    | Cho has 18 points left",
                "POINTS | r2k5/9/9/9/9/9/9/9/1R7/4K2N1 w       | ''    | Han has 14.5 points left",
                "POINTS | r2k5/9/9/9/9/9/9/9/R8/4K2N1 w        | a2a10 | 10 points or fewer",
                "POINTS | r2k4r/9/9/9/9/9/9/9/1R7/4K2R1 w 0 101 | ''    | 200 moves played",
                "POINTS | 3k5/9/9/9/9/9/9/9/R8/4K4 w           | a2a3  | ''",
                "MODERN | 3k5/9/9/9/9/9/9/9/R8/4K4 w           | ''    | ''"
            })
    void warnsOfACountThatIsNearOrDue(RuleSet rules, String start, String moves, String warning) {
        assertThat(Words.countWarning(Games.after(rules, start, moves))
                        .map(text -> text.split(": |\\. ")[0])
                        .orElse(""))
                .isEqualTo(warning);
    }

    @Test
    void pointsTakesThePlaceOfModernForNewGames() {
        assertThat(RuleSet.offered())
                .containsExactly(RuleSet.CAPTURE, RuleSet.CHECKMATE, RuleSet.TOURNAMENT, RuleSet.POINTS);
        assertThat(RuleSet.playable()).contains(RuleSet.MODERN, RuleSet.POINTS);
    }
}
