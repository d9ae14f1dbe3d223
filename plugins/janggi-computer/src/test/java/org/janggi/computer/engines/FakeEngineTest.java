package org.janggi.computer.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.tactics.engine.SearchLimits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class FakeEngineTest {
    private static final GameState START = GameState.start(RuleSet.TOURNAMENT, Position.start());
    private static final EngineTimeouts SHORT = new EngineTimeouts(700, 200, 300);
    private static final String HELLO = """
            echo 'option name Skill Level type spin default 5 min 0 max 9'
            echo 'option name MultiPV type spin default 1 min 1 max 3'
            echo uciok""";

    @TempDir
    Path folder;

    @Test
    void setsOptionsAndKeepsOnlyWhatOurRulesAllow() throws IOException {
        EngineProgram program = fake(HELLO, """
                echo 'info depth 3 multipv 1 score cp 99999999 nodes 70 pv b1c3 b10c8 a1a9 a4a5'
                echo 'info depth 3 multipv 2 score mate -2 pv a4a5'
                echo 'info depth 3 multipv 3 score cp 5 pv a1a9'
                echo 'info string score cp 1 pv i4i5'
                echo 'info depth x score cp pv'
                echo 'bestmove b1c3'""");

        Report report = ask(program, SearchLimits.NONE.depth(3).nodes(500).lines(5), EngineTimeouts.USUAL);

        assertThat(report.lines())
                .extracting(line -> line.moves().toString())
                .containsExactly("[b1c3, b10c8]", "[a4a5]");
        assertThat(report.lines()).extracting(Line::score).containsExactly(new Score(15_000), Score.ofMate(-2));
        assertThat(Files.readString(folder.resolve("heard")))
                .contains("name Skill Level value 9\n", "name MultiPV value 3\n", "go depth 3 nodes 500 searchmoves ")
                .doesNotContain("Unknown");
    }

    @Test
    void keepsEveryLineWhenTheLastDepthIsToldOnlyInPart() throws IOException {
        EngineProgram program = fake(HELLO, """
                echo 'info depth 3 multipv 1 score cp 20 pv b1c3'
                echo 'info depth 3 multipv 2 score cp 10 pv a4a5'
                echo 'info depth 4 multipv 1 score cp 30 pv a4a5'
                echo 'info depth 4 multipv 2 score cp 15 upperbound pv b1c3'
                echo 'bestmove a4a5'""");

        Report report = ask(program, SearchLimits.NONE.depth(4).lines(2), EngineTimeouts.USUAL);

        assertThat(report.lines()).extracting(line -> line.move().toString()).containsExactly("a4a5", "b1c3");
    }

    @Test
    void namesEachFaultAndLeavesNoProcess() throws IOException {
        assertFault(":", ":", "did not answer as a UCI engine");
        assertFault(
                "echo 'option name UCI_Variant type combo default chess var chess'; echo uciok",
                ":",
                "does not play janggi");
        assertFault(HELLO, "exit 3", "exit code 3");
        assertFault(HELLO, "echo bestmove a1a9", "a1a9");
        assertFault(HELLO, "echo bestmove banana", "banana");
        assertFault(HELLO, "echo 'bestmove (none)'", "gave no move");
        assertFault(HELLO, ":", "did not give its move in time");
        assertFault(HELLO, "cat /dev/zero", "was closed");
        assertFault(HELLO, "yes nonsense", "was closed");
        assertFault(HELLO, "yes nonsense >&2", "was closed");
    }

    @Test
    void quotesTheErrorsThatAnEngineReportsBeforeItDies() throws IOException {
        String errors = """
                echo 'info string classical evaluation enabled'
                echo 'info string ERROR: The network file janggi-1.nnue was not loaded.'
                echo 'info string ERROR: Give its full path.'
                exit 1""";
        String said = "exit code 1. It said: The network file janggi-1.nnue was not loaded. Give its full path.";

        assertFault(HELLO, errors, said);
        assertFault(errors, ":", said);
        assertFault(HELLO, "yes 'info string ERROR: again' | head -500; exit 1", "again agai…");
    }

    @Test
    void findsAHangInASearchWithoutLimits() throws IOException {
        EngineProgram program = fake(HELLO, "sleep 60");

        assertThatThrownBy(() -> ask(program, SearchLimits.NONE, SHORT)).hasMessageContaining("stopped answering");
    }

    @Test
    void refusesAnEndlessLine() throws IOException {
        EngineProgram program = fake("cat /dev/zero", ":");

        assertThatThrownBy(() -> ask(program, SearchLimits.NONE, EngineTimeouts.USUAL))
                .hasMessageContaining("far more than");
    }

    @Test
    void saysWhyAProgramDoesNotStart() throws IOException {
        EngineProgram program = fake(HELLO, ":");
        assertThat(new File(program.path()).setExecutable(false, false)).isTrue();
        assertThatThrownBy(() -> ask(program, SearchLimits.NONE, SHORT)).hasMessageContaining("could not be started");

        Files.delete(Path.of(program.path()));
        assertThatThrownBy(() -> ask(program, SearchLimits.NONE, SHORT)).hasMessageContaining("There is no program");
    }

    @Test
    void startsAfreshAfterACrashAndKillsTheOrphans() throws IOException {
        EngineProgram program = fake(
                "[ -e child ] || { sleep 600 & echo $! > child; }; echo uciok",
                "[ -e crashed ] || { touch crashed; exit 1; }; echo bestmove a4a5");
        try (ExternalEngine external = new ExternalEngine(program, EngineTimeouts.USUAL)) {
            assertThatThrownBy(external::tryOut).hasMessageContaining("exit code 1");
            Optional<ProcessHandle> child = process("child");
            // An orphan that nobody has reaped still counts as alive, but has no command.
            child.ifPresent(orphan -> orphan.onExit()
                    .completeOnTimeout(orphan, 1, TimeUnit.SECONDS)
                    .join());
            assertThat(child.flatMap(orphan -> orphan.info().command())).isEmpty();

            assertThat(external.analyse(START, SearchLimits.NONE, () -> false, report -> {})
                            .lines()
                            .get(0)
                            .move())
                    .hasToString("a4a5");
        }
    }

    @Test
    void answersAStopWhileTheEngineIsStillStarting() throws IOException {
        try (ExternalEngine external = new ExternalEngine(fake(":", ":"), EngineTimeouts.USUAL)) {
            assertThat(external.analyse(START, SearchLimits.NONE, () -> true, report -> {})
                            .lines())
                    .hasSize(1);
        }
    }

    private void assertFault(String onUci, String onGo, String message) throws IOException {
        try (ExternalEngine external = new ExternalEngine(fake(onUci, onGo), SHORT)) {
            assertThatThrownBy(external::tryOut)
                    .as(onGo)
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining(message);
            assertThat(process("pid")).as(onGo).isEmpty();
        }
    }

    private Optional<ProcessHandle> process(String file) throws IOException {
        return ProcessHandle.of(
                Long.parseLong(Files.readString(folder.resolve(file)).strip()));
    }

    private static Report ask(EngineProgram program, SearchLimits limits, EngineTimeouts timeouts) throws IOException {
        try (ExternalEngine external = new ExternalEngine(program, timeouts)) {
            return external.analyse(START, limits, () -> false, report -> {});
        }
    }

    private EngineProgram fake(String onUci, String onGo) throws IOException {
        Path script = Files.writeString(folder.resolve("my $engine; 1"), """
                #!/bin/sh
                echo $$ > pid
                while read -r line; do
                  echo "$line" >> heard
                  case "$line" in
                    uci) %s ;;
                    isready) echo readyok ;;
                    go*) %s ;;
                  esac
                done
                """.formatted(onUci, onGo));
        assertThat(script.toFile().setExecutable(true)).isTrue();
        return new EngineProgram(script.toString(), "", "", Map.of("Skill Level", "50", "Unknown", "1"));
    }

    @ParameterizedTest
    @CsvSource({"Other, -300", "Janggi, -200"})
    void bringsCentipawnsToOurScale(String name, int score) throws IOException {
        EngineProgram program = fake("echo 'id name " + name + "'; echo uciok", """
                echo 'info depth 3 score cp -200 pv b1c3'
                echo 'bestmove b1c3'""");

        assertThat(ask(program, SearchLimits.NONE.depth(3), EngineTimeouts.USUAL)
                        .lines())
                .extracting(Line::score)
                .containsExactly(new Score(score));
    }
}
