package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.janggi.app.CommandLine.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The command line through its real launcher, from another folder and with no display. */
@Timeout(60)
class CommandLineTest {
    @TempDir
    Path folder;

    @Test
    void refereeAnswersEveryLine() throws Exception {
        Result result = run("capture\tstartpos\te4d4 e7d7 e2e2\ncheckmate\tstartpos\td1d2 e9e9\n", "referee");
        assertThat(result.status()).isZero();
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).hasSize(2);
        assertThat(result.out().get(0))
                .isEqualTo("1/2-1/2\tbikjang\tbikjang\t"
                        + "rnba1abnr/4k4/1c5c1/p1pp2p1p/9/9/P1PP2P1P/1C5C1/4K4/RNBA1ABNR b - - 3 2\t-");
        assertThat(result.out().get(1)).startsWith("error\t2\t").contains("These rules allow no pass");
    }

    @Test
    void perftEndsWithTheCount() throws Exception {
        String fen = "1Pbcka3/3nNn1c1/N2CaC3/1pB6/9/9/5P3/9/4K4/9 w - - 0 23";
        Result result = run("", "perft", "3", "--rules", "tournament", "--fen", fen);
        assertThat(result.status()).isZero();
        assertThat(result.out()).last().isEqualTo("8835");
    }

    @Test
    void theEngineTakesMoreMemoryAndThreadsAndSpeaksOnlyUci() throws Exception {
        Result result =
                run("setoption name Hash value 64\nsetoption name Threads value 2\nisready\ngo depth 3\n", "uci");
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).first().isEqualTo("readyok");
        assertThat(result.out()).last().asString().matches("bestmove ([a-i]\\d+){2}");
    }

    @Test
    void badInputAndBadUsageHaveTheirOwnStatusAndNoStackTrace() throws Exception {
        Result badInput = run("", "perft", "1", "--fen", "9/9 w");
        Result badUsage = run("", "perft");
        assertThat(badInput.status()).isEqualTo(1);
        assertThat(badUsage.status()).isEqualTo(2);
        assertThat(List.of(badInput, badUsage)).allSatisfy(result -> {
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).isNotBlank().doesNotContain("\tat ");
        });
    }

    private Result run(String input, String... arguments) throws IOException, InterruptedException {
        return new CommandLine(folder, folder).run(input, arguments);
    }
}
