package org.janggi.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command line through its real launcher, from another folder and with no display. */
@Timeout(60)
class CommandLineTest {
    @TempDir
    Path folder;

    private record Result(int status, List<String> out, String err) {}

    @Test
    void refereeAnswersEveryLine() throws Exception {
        Result result = run("capture\tstartpos\te4d4 e7d7 e2e2\ncheckmate\tstartpos\td1d2 e9e9\n", "referee");
        assertThat(result.status()).isZero();
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).hasSize(2);
        assertThat(result.out().get(0))
                .isEqualTo("1/2-1/2\tbikjang\tbikjang\t"
                        + "rnba1abnr/4k4/1c5c1/p1pp2p1p/9/9/P1PP2P1P/1C5C1/4K4/RNBA1ABNR b - - 3 2\t-");
        assertThat(result.out().get(1)).startsWith("error\t2\t");
    }

    @Test
    void perftEndsWithTheCount() throws Exception {
        String fen = "1Pbcka3/3nNn1c1/N2CaC3/1pB6/9/9/5P3/9/4K4/9 w - - 0 23";
        Result result = run("", "perft", "3", "--rules", "tournament", "--fen", fen);
        assertThat(result.status()).isZero();
        assertThat(result.out()).last().isEqualTo("8835");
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
        Path launcher = Assembly.FOLDER.resolve(OS.WINDOWS.isCurrentOs() ? "bin/janggi-cli.cmd" : "bin/janggi-cli");
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(launcher.toAbsolutePath().toString())
                .directory(folder.toFile())
                .redirectInput(
                        Files.writeString(folder.resolve("in"), input, UTF_8).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().remove("DISPLAY");
        builder.environment().put("JANGGI_HOME", folder.toString());
        return new Result(builder.start().waitFor(), Files.readAllLines(out), Files.readString(err));
    }
}
