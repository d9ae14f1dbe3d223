package org.janggi.files.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.files.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ann Lee    | Ann-Lee
            김 9단      | 김-9단
            <html><b>x | html-b-x
            a"]        | a
            ../x       | x
            -rf $(x)   | rf-x
            ?          | game
            CON        | game
            """)
    void aSuggestedNameIsSafe(String player, String expected) {
        assertThat(FileNames.suggest(Samples.game(player))).isEqualTo(expected);
    }

    @Test
    void aSuggestedNameFitsAnyFileSystem() {
        String name = FileNames.suggest(Samples.game("한".repeat(5000))) + ".pgn";
        assertThat(name.getBytes(StandardCharsets.UTF_8)).hasSizeLessThan(255);
    }

    @ParameterizedTest
    @CsvSource({"a,a.pgn", "a.PGN,a.PGN", "2024.05.01,2024.05.01.pgn"})
    void theExtensionIsAddedIfItIsMissing(String typed, String expected) {
        Encoding pgn = new Encoding(Samples.RECORDS.formats().get(0), StandardCharsets.UTF_8);
        assertThat(FileNames.target(Path.of(typed), pgn, List.of(pgn)).file()).isEqualTo(Path.of(expected));
    }
}
