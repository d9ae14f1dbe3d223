package org.janggi.tactics.causes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.tactics.engine.EngineJob;
import org.janggi.tactics.engine.SearchLimits;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The best move scores 0. The engine is scripted: it passes, and gives the score that the case names. */
class QuietCausesTest {
    private static final Commentary WORDS = new Commentary(Voice.NEUTRAL);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # A chariot that is shut in is the cause only if a pass would have kept the score.
            5k3/9/9/9/9/9/1P7/9/9/RN1K5 | b4a4 f10f9 d1d2 f9f10 | -200 | d1e1 f10f9 e1e2 f9f10 |   0 | open-file | shutting in Cho’s chariot on a1
            5k3/9/9/9/9/9/1P7/9/9/RN1K5 | b4a4 f10f9 d1d2 f9f10 | -200 | d1e1 f10f9 e1e2 f9f10 | 200 | position  | no single cause
            # So is a trade.
            5k3/9/9/1pn6/9/1N7/9/9/9/3K4R | b5c7 b7c7 d1d2 f10f9 | -300 | d1e1 f10f9 e1e2 f9f10 |   0 | trade     | even a pass was better
            5k3/9/9/1pn6/9/1N7/9/9/9/3K4R | b5c7 b7c7 d1d2 f10f9 | -300 | d1e1 f10f9 e1e2 f9f10 | 300 | position  | no single cause
            # What the better move does explains only a clear loss.
            5k3/9/n8/9/9/9/9/9/9/1R1K5  | d1d2 f10f9 d2d1 f9f10 | -300 | b1a1 a8c7 d1d2 f10f9  | 300 | threat    | attacking Han’s horse on a8
            5k3/9/n8/9/9/9/9/9/9/1R1K5  | d1d2 f10f9 d2e2 f9f10 | -160 | b1a1 a8c7 d1d2 f10f9  | 160 | position  | let a stronger one go by
            5k3/5n3/9/8p/9/9/9/9/R8/3K5  | d1d2 f10e10 d2d1 e10f10 | -300 | a2f2 i7h7 d1d2 h7g7 | 300 | missed-pin | pinning Han’s horse on f9 to its general
            """)
    void anEffectIsTheCauseOnlyWhereASearchBearsItOut(
            String board, String played, int score, String best, int afterPass, String cause, String words)
            throws IOException {
        Diagnosis diagnosis = diagnose(board, played, score, best, state -> afterPass);

        assertThat(diagnosis.id()).isEqualTo(cause);
        assertThat(WORDS.whole(diagnosis, List.of()).toString()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            300 | structure | Then Han’s soldier goes to c4. So Han’s soldier gains ground
             20 | position  | no single cause
            """)
    void anAdvanceIsTheCauseOnlyIfPuttingThePieceBackRestoresTheScore(int worth, String cause, String words)
            throws IOException {
        Point post = Point.parse("c4").orElseThrow();

        Diagnosis diagnosis = diagnose(
                "5k3/9/9/2p6/9/9/9/9/9/3K4R",
                "d1d2 c7c6 d2e2 c6c5 e2e1 c5c4",
                -300,
                "d1e1 f10f9 e1e2 f9f10",
                state -> state.position().pieceAt(post) == null ? 0 : -worth);

        assertThat(diagnosis.id()).isEqualTo(cause);
        assertThat(WORDS.fault(diagnosis).toString()).contains(words);
    }

    /** @param scores the engine's, for the side to move */
    private static Diagnosis diagnose(
            String board, String played, int score, String best, ToIntFunction<GameState> scores) throws IOException {
        GameState before = GameState.start(RuleSet.MODERN, Position.ofFen(board + " w - - 0 20"));
        List<Move> line = moves(played);
        Comparison lines = new Comparison(
                before.play(line.get(0)),
                new Score(score),
                line.subList(1, line.size()),
                new Line(new Score(0), moves(best)));
        Analyser.Searcher engine = (request, stop, progress) -> new Report(
                1,
                1,
                1,
                List.of(new Line(
                        new Score(scores.applyAsInt(request.state())),
                        List.of(request.state().pass()))));
        return new QuietCauses(new Prover(EngineJob.on(engine), SearchLimits.NONE), lines)
                .complete(Diagnosis.of(lines));
    }

    private static List<Move> moves(String text) {
        return Stream.of(text.split(" "))
                .map(move -> Move.parse(move).orElseThrow())
                .toList();
    }
}
