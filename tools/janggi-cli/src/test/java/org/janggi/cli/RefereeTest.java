package org.janggi.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    private static final String OPENING = Referee.judge("capture\tstartpos\t") + "\n";

    @ParameterizedTest(name = "{0} under {1}")
    @CsvFileSource(
            resources = {"rules.tsv", "points.tsv"},
            delimiter = '\t',
            maxCharsPerColumn = 100_000)
    void answersEveryCase(ArgumentsAccessor row) {
        List<String> fields = row.toList().stream()
                .map(field -> field == null ? "" : field.toString())
                .toList();
        String expected =
                fields.stream().skip(4).filter(field -> !field.isEmpty()).collect(Collectors.joining("\t"));

        String answer = Referee.judge(String.join("\t", fields.subList(1, 4)));

        assertThat(answer.startsWith("error") ? answer.substring(0, answer.lastIndexOf('\t')) : answer)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "chess   | startpos                         | a4a5      | 0 | unknown rules",
                "capture | 4k4/9/9 w                        | a4a5      | 0 | 10 ranks",
                "capture | startpos                         | a4a5 j7j6 | 2 | not a move",
                "capture | startpos                         | a4a4      | 1 | soldier",
                "modern  | startpos                         | pass pass pass | 3 | over",
                "modern  | 4k3R/9/9/9/9/9/9/9/9/3K5 w 0 1   | i10i9     | 0 | in check"
            })
    void namesTheCauseOfAnError(String rules, String position, String moves, int number, String cause) {
        assertThat(Referee.judge(rules + "\t" + position + "\t" + moves))
                .startsWith("error\t" + number + "\t")
                .contains(cause);
    }

    @Test
    void endsRealWinsOnPointsWhereTheirRecordsDo() throws IOException {
        Path file = Path.of(System.getProperty("janggi.root"), "../shared/records/points.tsv");
        assumeTrue(Files.exists(file), "The real records are not part of the project: " + file + " is missing");
        List<String> games = Files.readAllLines(file).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();

        assertThat(games).hasSize(60).allSatisfy(game -> {
            String[] fields = game.split("\t");
            assertThat(Referee.judge("points\t" + fields[0] + "\t" + fields[1]))
                    .startsWith(fields[2] + "\t" + fields[3] + "\t");
        });
    }

    @Test
    void readsInputAsEditorsSaveIt() {
        String text = "\uFEFFcapture\tstartpos\r\ncapture\tstartpos\t \rcapture\tstartpos";

        assertThat(Run.fed(text.getBytes(UTF_8), "referee")).isEqualTo(new Run(0, OPENING.repeat(3), ""));
        assertThat(Run.fed(text.getBytes(UTF_16LE), "referee")).isEqualTo(new Run(0, OPENING.repeat(3), ""));
    }

    @Test
    void goesOnAfterABlankOrOverlongLine() {
        String text = "\n" + "x".repeat(RefereeCommand.MAX_LINE + 5) + "\ncapture\tstartpos\n";

        Run run = Run.fed(text.getBytes(UTF_8), "referee");

        assertThat(run.status()).isZero();
        assertThat(run.out().lines()).hasSize(3);
        assertThat(run.out()).contains("separated by tabs", "longer than").endsWith(OPENING);
    }
}
