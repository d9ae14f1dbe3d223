package org.janggi.engine.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeControlTest {
    private static final TimeControl BYOYOMI = TimeControl.withByoyomi(60, 3, 30);

    @ParameterizedTest
    @CsvSource({
        "59999, 1, 3, 30000",
        "60000, 0, 3, 30000",
        "89999, 0, 3, 1",
        "90000, 0, 2, 30000",
        "149999, 0, 1, 1",
        "150000, 0, 0, 0"
    })
    void mainTimeGoesFirstAndThenOnePeriodAfterAnother(long spent, long main, int periods, long period) {
        assertThat(BYOYOMI.spend(BYOYOMI.initial(), spent)).isEqualTo(new TimeLeft(main, periods, period));
    }

    @Test
    void aMoveRefillsItsPeriodOrEarnsItsIncrement() {
        assertThat(BYOYOMI.afterMove(new TimeLeft(0, 2, 5))).isEqualTo(new TimeLeft(0, 2, 30_000));
        TimeControl increment = TimeControl.withIncrement(600, 5);
        assertThat(increment.afterMove(new TimeLeft(1, 0, 0)).mainMillis()).isEqualTo(5001);
        assertThat(increment.afterMove(TimeLeft.NONE).hasFallen()).isTrue();
    }

    @Test
    void timeSpentInTwoPartsIsTimeSpentAtOnce() {
        Random random = new Random(4);
        for (int i = 0; i < 2000; i++) {
            long first = random.nextInt(100) * 1000L;
            long second = random.nextInt(100_000);
            assertThat(BYOYOMI.spend(BYOYOMI.spend(BYOYOMI.initial(), first), second))
                    .isEqualTo(BYOYOMI.spend(BYOYOMI.initial(), first + second));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"300", "600+5", "300+3x30", "0+1x15"})
    void itsTextIsReadBack(String text) {
        assertThat(TimeControl.parse(text).orElseThrow()).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "0+5", "-", "300+0x30", "300+3x0", "86401", "40/9000", "각 20분"})
    void otherTextIsNoControl(String text) {
        assertThat(TimeControl.parse(text)).isEmpty();
    }
}
