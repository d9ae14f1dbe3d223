package org.janggi.tactics.causes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.tactics.engine.EngineJob;
import org.janggi.tactics.engine.SearchLimits;
import org.junit.jupiter.api.Test;

/** The engine is scripted: it knows a few lines, and otherwise plays its first legal move at a hopeless score. */
class ProverTest {
    /** After h9c9, Cho's cannon forks the general and the chariot on i6. */
    private static final String FORK = "3a1a3/4k2c1/4C4/p2pn2pb/7nr/2P4b1/1P1B1P2B/3N5/4AA3/2RCK4 b";

    private static final String WINS_A_CANNON = "e8e6 e7f9 c5d5 h6f7 c1c9 e9e10 d5e5 f7e5";
    private static final String TAKES_THE_CHARIOT = "e6i6 c9c1 d3c1 d7e7 f2f3 e9e10";

    /** Han's chariot can attack the horse on a5, which has safe points to go to. */
    private static final String HORSE = "5k3/9/8r/9/9/N8/8P/9/9/3K3CC w";

    private static final String GIVES_THE_HORSE = "i8a8 d1d2 a8a5 d2d1 a5a6 d1d2 a6a7 d2d1";
    private static final String KEEPS_THE_HORSE = "a5c4 a8a7 d1d2 a7a8 d2d1 a8a7 d1d2";

    @Test
    void aThreatenedPieceIsTakenAtOnceWhereThatIsAsGood() throws IOException {
        Comparison lines =
                prover(TAKES_THE_CHARIOT, 1100).takingAtOnce(lines(FORK, "h9c9", -1200, WINS_A_CANNON, "e9f9"));

        assertThat(lines.replies()).endsWith(moves(TAKES_THE_CHARIOT).toArray(Move[]::new));
        assertThat(Diagnosis.of(lines).id()).isEqualTo("fork");
    }

    @Test
    void theEnginesLineStaysWhereTakingIsWorse() throws IOException {
        Comparison lines =
                prover(TAKES_THE_CHARIOT, 500).takingAtOnce(lines(FORK, "h9c9", -1200, WINS_A_CANNON, "e9f9"));

        assertThat(lines.replies()).isEqualTo(moves(WINS_A_CANNON));
    }

    @Test
    void aCaptureNeverTakesThePlaceOfTheBestMove() throws IOException {
        Comparison lines = lines("5k3/9/9/9/n8/9/8P/9/9/R2K5 w", "i4h4", -500, "a6c7", "a1b1 f10f9 b1c1");

        assertThat(prover("a1a6 f10f9", -100).takingAtOnce(lines).best()).isEqualTo(lines.best());
    }

    @Test
    void aPieceIsNotLostIfAnotherDefenceKeepsItAtTheSameScore() throws IOException {
        Comparison lines = lines(HORSE, "i4h4", -500, GIVES_THE_HORSE, "a5c4");

        assertThat(prover(KEEPS_THE_HORSE, -520).prove(lines).tactic()).isEmpty();
        assertThat(prover(KEEPS_THE_HORSE, -900).prove(lines).piece()).contains(PieceKind.HORSE);
    }

    static Comparison lines(String fen, String move, int score, String replies, String best) {
        GameState before = GameState.start(RuleSet.POINTS, Position.ofFen(fen));
        return new Comparison(
                before.play(moves(move).get(0)), new Score(score), moves(replies), new Line(new Score(0), moves(best)));
    }

    private static Prover prover(String known, int score) {
        Analyser.Searcher engine = (request, stop, progress) -> {
            List<Move> choice = request.only().isEmpty() ? request.state().legalMoves() : request.only();
            Line line = request.only().contains(moves(known).get(0))
                    ? new Line(new Score(score), moves(known))
                    : new Line(new Score(-5000), choice.subList(0, 1));
            return new Report(1, 1, 1, List.of(line));
        };
        return new Prover(EngineJob.on(engine), SearchLimits.NONE.nodes(100));
    }

    private static List<Move> moves(String text) {
        return Stream.of(text.split(" "))
                .map(move -> Move.parse(move).orElseThrow())
                .toList();
    }
}
