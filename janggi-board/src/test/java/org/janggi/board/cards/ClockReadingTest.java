package org.janggi.board.cards;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.engine.clock.TimeControl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            300+3x30 |      0 | 5:00    | + 3×30 s    | false | 1000
            300+3x30 |    250 | 5:00    | + 3×30 s    | false |  750
            300+3x30 | 299999 | 0:01    | + 3×30 s    | false |    1
            300+3x30 | 300000 | 0:30    | 3 periods   | false | 1000
            300+3x30 | 320000 | 0:10    | 3 periods   | true  | 1000
            300+3x30 | 360000 | 0:30    | Last period | false | 1000
            300+3x30 | 390000 | 0:00    | Out of time | true  |    0
            600+5    | 569999 | 0:31    | + 5 s       | false |    1
            600+5    | 570000 | 0:30    | + 5 s       | true  | 1000
            20       |      0 | 0:20    | ''          | false | 1000
            20       |  10000 | 0:10    | ''          | true  | 1000
            3725     |      0 | 1:02:05 | ''          | false | 1000
            """)
    void readsAfterThinking(String text, long spent, String time, String extra, boolean low, int lasts) {
        TimeControl control = TimeControl.parse(text).orElseThrow();

        assertThat(ClockReading.of(control, control.spend(control.initial(), spent)))
                .isEqualTo(new ClockReading(time, extra, low, lasts));
    }
}
