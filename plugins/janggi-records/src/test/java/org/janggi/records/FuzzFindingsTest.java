package org.janggi.records;

import static org.janggi.records.Fixtures.RESOURCES;
import static org.janggi.records.Fixtures.filesIn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FuzzFindingsTest {
    static List<Path> inputs() throws IOException {
        return filesIn(RESOURCES.resolve("fuzz"));
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void theSeedsAndWhatJazzerFoundStillPass(Path input) throws IOException {
        RecordFuzzer.fuzzerTestOneInput(Files.readAllBytes(input));
    }
}
