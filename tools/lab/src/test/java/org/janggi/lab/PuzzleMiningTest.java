package org.janggi.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.janggi.computer.eval.Network;
import org.janggi.computer.search.Engine;
import org.janggi.engine.analysis.Analyser.Searcher;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.tactics.engine.EngineJob;
import org.janggi.tactics.engine.SearchLimits;
import org.janggi.tactics.exercise.GameScanner;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.exercise.ProblemCheck;
import org.janggi.tactics.exercise.ProblemFinder;
import org.janggi.tactics.exercise.ProblemLines;
import org.janggi.tactics.exercise.ProblemTheme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The finder needs a real engine, so it is tested here, beside the miner. */
class PuzzleMiningTest {
    private static final String MATE_IN_THREE = "2ckc4/4a4/9/9/R2N5/2P6/7p1/3A5/9/C4K3 w";

    private final Searcher searcher = new Engine(Network.shipped(), 1, 1);

    @ParameterizedTest
    @CsvSource({
        MATE_IN_THREE + ", d6c8, 5, MATE_IN_3",
        "3a5/4ak3/6n2/6ppb/1P7/9/B2N4P/9/3K5/3AA4 w, a4d6, 3, FORK",
        "5k3/9/3n1c3/9/9/3BP4/9/9/9/4K4 w, d5f8, 1, HANGING"
    })
    void itFindsTheOneSolutionUnderAnyRules(String fen, String first, int length, ProblemTheme theme)
            throws IOException {
        for (RuleSet rules : List.of(RuleSet.TOURNAMENT, RuleSet.CAPTURE)) {
            assertThat(find(rules, fen)).isInstanceOfSatisfying(ProblemCheck.One.class, found -> {
                assertThat(found.problem().solution()).hasSize(length).startsWith(move(first));
                assertThat(found.problem().themes()).contains(theme);
                assertThat(found.problem().rules()).isEqualTo(RuleSet.TOURNAMENT);
            });
        }
    }

    @Test
    void itSaysWhenThereIsNoneOrMoreThanOne() throws IOException {
        assertThat(find(RuleSet.TOURNAMENT, Position.start().fen())).isEqualTo(new ProblemCheck.None());
        assertThat(find(RuleSet.CHECKMATE, "3k5/9/9/9/9/9/9/9/1R2K4/R8 b")).isEqualTo(new ProblemCheck.None());
        assertThat(find(RuleSet.CHECKMATE, "4k4/9/9/9/3PrP3/9/9/9/3K5/9 w")).isEqualTo(new ProblemCheck.Several());
    }

    @Test
    void aChanceThatStaysOnTheBoardIsOneProblem() throws IOException {
        Game game = Game.start(RuleSet.TOURNAMENT, Position.ofFen("5k3/9/3n1c3/p8/9/3BP4/8P/9/9/4K4 w"))
                .play(move("i4h4"))
                .play(move("a7b7"));
        assertThat(new GameScanner(EngineJob.on(searcher)).problems(game))
                .extracting(Problem::solution)
                .containsExactly(List.of(move("d5f8")));
        EngineJob cancelled = EngineJob.on(searcher);
        cancelled.cancel();
        assertThatThrownBy(() -> new GameScanner(cancelled).problems(game)).isInstanceOf(CancellationException.class);
    }

    @Test
    void aMateWhoseSecondSolutionTheEngineOverlooksIsNoProblem() throws IOException {
        EngineJob careless = EngineJob.on((request, stop, progress) -> {
            Report seen = searcher.search(request, stop, progress);
            List<Line> lines = new ArrayList<>(seen.lines());
            lines.subList(1, lines.size()).replaceAll(rival -> new Line(new Score(0), rival.moves()));
            return new Report(seen.depth(), seen.nodes(), seen.millis(), lines);
        });
        Game twoWays = Game.start(RuleSet.TOURNAMENT, Position.ofFen("4ak3/4a4/9/R5N2/Cn7/3r3N1/2p6/9/4A4/4K4 w"));
        assertThat(new ProblemFinder(careless, SearchLimits.NONE.nodes(20_000)).find(twoWays.end()))
                .isInstanceOf(ProblemCheck.One.class);
        assertThat(new GameScanner(careless).problems(twoWays)).isEmpty();
        assertThat(new GameScanner(careless).problems(Game.start(RuleSet.TOURNAMENT, Position.ofFen(MATE_IN_THREE))))
                .hasSize(1);
    }

    @Test
    void theProofRefusesAMateThatIsNotTheShortest() {
        assertThat(PuzzleStandard.isProven(mate(MATE_IN_THREE, "d6c8 d10d9 a6a9 d9d8 a9e9")))
                .isTrue();
        assertThat(PuzzleStandard.isProven(mate("4k4/1R7/R8/9/9/9/9/9/9/3K5 w", "d1d2 e10f10 a8a10")))
                .isFalse();
    }

    @Test
    void theMinerGoesOnFromItsFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("puzzles.tsv");
        assertThat(Lab.run("mine-puzzles", file.toString(), "--puzzles", "2", "--nodes", "5000"))
                .isZero();
        List<String> first = Files.readAllLines(file);
        String more = Integer.toString(first.size() + 1);
        assertThat(Lab.run("mine-puzzles", file.toString(), "--puzzles", more, "--nodes", "5000"))
                .isZero();
        assertThat(Files.readAllLines(file))
                .containsAll(first)
                .hasSizeGreaterThan(first.size())
                .doesNotHaveDuplicates()
                .isSorted();
    }

    private ProblemCheck find(RuleSet rules, String fen) throws IOException {
        return new ProblemFinder(EngineJob.on(searcher), SearchLimits.NONE.nodes(20_000))
                .find(GameState.start(rules, Position.ofFen(fen)));
    }

    private static Problem mate(String fen, String solution) {
        return ProblemLines.read(String.join("\t", "t", "tournament", fen, solution, "mate", "0"));
    }

    private static Move move(String text) {
        return Move.parse(text).orElseThrow();
    }
}
