package org.janggi.board.setup;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.engine.clock.TimeControl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CustomClockTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            10,     0,  30,   0,  600
            ' 2:30', '', junk, 5,  150+5
            :45,    0,  '',   '', 45
            '',     3,  30,   0,  0+3x30
            1440,   99, 3600, 0,  86400+99x3600
            """)
    void readsWhatWasTyped(String main, String periods, String period, String increment, String control) {
        assertThat(new CustomClock(main, periods, period, increment).control())
                .map(TimeControl::toString)
                .contains(control);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ten,     0,   30,   0,    main time
            1:60,    0,   30,   0,    main time
            1440:01, 0,   30,   0,    main time
            5,       100, 30,   0,    number of periods
            5,       -1,  30,   0,    number of periods
            5,       3,   0,    0,    length of a period
            5,       3,   3601, 0,    length of a period
            5,       0,   30,   1.5,  increment in seconds
            5,       3,   30,   5,    periods or an increment
            0,       0,   30,   5,    needs some main time
            """)
    void namesWhatIsWrong(String main, String periods, String period, String increment, String cause) {
        CustomClock typed = new CustomClock(main, periods, period, increment);

        assertThat(typed.control()).isEmpty();
        assertThat(typed.objection().orElseThrow()).contains(cause);
    }
}
