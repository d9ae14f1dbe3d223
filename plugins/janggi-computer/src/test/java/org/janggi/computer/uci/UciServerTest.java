package org.janggi.computer.uci;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.janggi.computer.eval.Network;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UciServerTest {
    private static final String MOVE = "bestmove ([a-i]\\d+){2}";

    private final List<String> said = new CopyOnWriteArrayList<>();
    private final CountDownLatch answer = new CountDownLatch(1);
    private final UciServer server = new UciServer(Network.shipped(), RuleSet.TOURNAMENT, line -> {
        said.add(line);
        if (line.startsWith("bestmove")) {
            answer.countDown();
        }
    });

    @Test
    void introducesItsOptions() {
        tell("\uFEFFuci", "isready");
        assertThat(said)
                .contains(
                        "option name Threads type spin default 1 min 1 max 64",
                        "option name UCI_Variant type combo default janggi var janggicapture var janggicheckmate var janggi var janggimodern var janggipoints")
                .endsWith("uciok", "readyok");
    }

    @Test
    void keepsToSearchmovesAndReportsEachLine() {
        tell(
                "setoption name multipv value 2",
                "position startpos moves a4a5 pass",
                "go searchmoves i4i5 c4c5 g4g5 depth 4");
        assertThat(last()).isIn("bestmove i4i5", "bestmove c4c5", "bestmove g4g5");
        assertThat(said)
                .anyMatch(line -> line.startsWith("info depth 4 multipv 2 score cp "))
                .noneMatch(line -> line.contains("multipv 3"));
    }

    @Test
    void answersIsreadyAndStopDuringAnEndlessSearch() {
        server.handle("go infinite");
        server.handle("isready");
        assertThat(said).contains("readyok").noneMatch(line -> line.startsWith("bestmove"));
        server.handle("stop");
        assertThat(last()).matches(MOVE);
    }

    @Test
    void theVariantDecidesWhetherTheGameIsOver() {
        tell("position startpos moves e2e2 e9e9", "go depth 1");
        assertThat(last()).isEqualTo("bestmove (none)");
        tell("setoption name UCI_Variant value janggicapture", "position startpos moves e2e2 e9e9", "go nodes 500");
        assertThat(last()).matches(MOVE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"position fen 9/9 w", "position startpos moves a4a6", "position", "position startpos moves x"})
    void aBadPositionIsNamedAndNotSearched(String line) {
        tell(line, "go depth 1");
        assertThat(said.get(0)).startsWith("info string ");
        assertThat(last()).isEqualTo("bestmove (none)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "setoption name Level value -1",
                "setoption name Hash value x",
                "setoption name Level value 8.9",
                "setoption",
                "hello"
            })
    void aBadCommandChangesNothing(String line) {
        tell(line, "go wtime 0 btime 0");
        assertThat(said.get(0)).startsWith("info string ");
        assertThat(last()).matches(MOVE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "go btime 300",
                "go binc 100",
                "go winc 100",
                "go movestogo 5",
                "go joho btime 300 binc 10",
                "go wtime 300 btime",
                "go wtime 300.5",
                "go wtime x btime 300",
                "go wtime",
                "go nodes 99999999999999999999 btime 300"
            })
    void anyWordOfAClockEndsTheSearch(String line) throws InterruptedException {
        server.handle(line);
        boolean answered = answer.await(20, TimeUnit.SECONDS);
        server.handle("stop");
        assertThat(answered).isTrue();
        assertThat(last()).matches(MOVE);
    }

    @Test
    void unknownWordsArePassedOver() {
        tell("joho isready");
        assertThat(said).containsExactly("readyok");
        tell("a b position joho startpos moves a4a5", "joho go joho depth 1 searchmoves i7i6");
        assertThat(last()).isEqualTo("bestmove i7i6");
    }

    @Test
    void unknownWordsAfterAValueOrAmongMovesArePassedOver() {
        tell(
                "setoption name MultiPV value 2 joho",
                "position fen 4k4/R8/9/9/9/9/4P4/9/4K4/1R7 w - - 0 1 joho moves e4e5 e10d10",
                "go searchmoves joho e5e6 joho b1b10 depth 2");
        assertThat(said).noneMatch(line -> line.startsWith("info string")).anyMatch(line -> line.contains("multipv 2"));
        assertThat(last()).isEqualTo("bestmove b1b10");
    }

    @Test
    void aDebugLineIsNoOtherCommand() {
        tell("debug isready", "register name go");
        assertThat(said).isEmpty();
    }

    @Test
    void searchmovesWithoutAMoveIsNamed() {
        tell("go depth 2 searchmoves z9z9");
        assertThat(said).containsExactly("info string searchmoves needs a move, such as b1c3", "bestmove (none)");
    }

    @Test
    void searchmovesWithoutALegalMoveIsNamed() {
        tell("go depth 2 searchmoves a4a6 i7i6");
        assertThat(said).containsExactly("info string searchmoves has no legal move", "bestmove (none)");
    }

    @Test
    void aFinishedGameIsNoFaultOfSearchmoves() {
        tell("position startpos moves e2e2 e9e9", "go depth 1 searchmoves b1c3");
        assertThat(said).containsExactly("bestmove (none)");
    }

    /** A change that is meant to alter the search or its weights updates this count. */
    @Test
    void theBenchCountsThePinnedNodes() {
        assertThat(BenchCommand.search(Network.shipped(), new BenchCommand().depth))
                .isEqualTo(620_516);
    }

    @Test
    void nothingIsSearchedUnderAnUnknownVariant() {
        tell("setoption name UCI_Variant value xiangqi", "go depth 1", "position startpos", "go depth 1");
        assertThat(said)
                .startsWith("info string unknown variant \"xiangqi\"")
                .filteredOn(line -> !line.startsWith("info string"))
                .containsExactly("bestmove (none)", "bestmove (none)");
        tell("setoption name UCI_Variant value janggipoints", "go depth 1");
        assertThat(last()).matches(MOVE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MultiPV value 2", "Hash value 2", "Threads value 2", "UCI_Variant value janggipoints"})
    void anOptionLetsAnEndlessSearchGoOn(String option) {
        List.of("go infinite", "setoption name " + option, "isready").forEach(server::handle);
        assertThat(said).contains("readyok").noneMatch(line -> line.startsWith("bestmove"));
        server.handle("stop");
        assertThat(last()).matches(MOVE);
        tell("go depth 2");
        assertThat(said).filteredOn(line -> line.matches(MOVE)).hasSize(2);
        assertThat(said.stream().anyMatch(line -> line.contains("multipv 2"))).isEqualTo(option.startsWith("MultiPV"));
    }

    /** Cho escapes the checkmate in three only by a pass, which loses on points, and one variant has no pass. */
    @ParameterizedTest
    @CsvSource({"janggi, go mate 3, 3", "janggi, go depth 22, 5", "janggicheckmate, go depth 18, 3"})
    void onlyGoMateCallsAWinOnPointsAMate(String variant, String go, int length) {
        tell(
                "setoption name UCI_Variant value " + variant,
                "position fen 9/3ka4/3a5/2p1p1p2/9/1p7/9/2n2A2r/5K3/9 b - - 0 1",
                go);
        assertThat(said.get(said.size() - 2)).contains(" score mate " + length + " ");
    }

    private void tell(String... lines) {
        List.of(lines).forEach(server::handle);
        server.finish();
    }

    private String last() {
        return said.get(said.size() - 1);
    }
}
