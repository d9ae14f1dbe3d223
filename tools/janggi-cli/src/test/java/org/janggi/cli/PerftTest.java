package org.janggi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class PerftTest {
    @ParameterizedTest
    @CsvFileSource(resources = "perft.tsv", delimiter = '\t')
    void countsEveryCase(String rules, String fen, String depth, String leaves) {
        assertThat(Run.of("perft", depth, "--rules", rules, "--fen", fen)).isEqualTo(new Run(0, leaves + "\n", ""));
    }

    @Test
    void startsFromTheOpeningUnderCapture() {
        assertThat(Run.of("perft", "3").out()).isEqualTo("33348\n");
        assertThat(Run.of("perft", "0").out()).isEqualTo("1\n");
    }

    @Test
    void aBadPositionIsBadInput() {
        assertThat(Run.of("perft", "1", "--fen", "9/9/9/9/9/9/9/9/9/4K4 w"))
                .isEqualTo(new Run(1, "", "janggi-cli perft: Han has no general" + System.lineSeparator()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"perft", "perft x", "perft -1", "perft 65", "perft 1 --rules chess", "castle", "--fen"})
    void badUsageExitsWithTwo(String line) {
        Run run = Run.of(line.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).isNotBlank().doesNotContain("\tat ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "perft --help", "referee --help"})
    void everyCommandHasHelp(String line) {
        Run run = Run.of(line.split(" "));

        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("Usage: janggi-cli");
    }
}
