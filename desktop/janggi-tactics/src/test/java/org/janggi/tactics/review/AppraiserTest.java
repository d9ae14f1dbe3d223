package org.janggi.tactics.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.janggi.engine.analysis.Analyser.Searcher;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.api.Test;

class AppraiserTest {
    /** After h9c9, Cho's cannon forks the general and the chariot on i6. */
    private static final GameState BEFORE = GameState.start(
            RuleSet.TOURNAMENT, Position.ofFen("3a1a3/4k2c1/4C4/p2pn2pb/7nr/2P4b1/1P1B1P2B/3N5/4AA3/2RCK4 b"));

    private static final List<Move> WINS_A_CANNON = Games.moves("e8e6 e7f9 c5d5 h6f7 c1c9 e9e10 d5e5 f7e5");
    private static final List<Move> TAKES_THE_CHARIOT = Games.moves("e6i6 c9c1 d3c1 d7e7 f2f3 e9e10");

    @Test
    void aThreatenedPieceIsTakenAtOnceWhereThatIsAsGood() throws IOException {
        Appraisal appraisal = appraiseWhenTheChariotScores(1100);
        assertThat(appraisal.replies())
                .startsWith(WINS_A_CANNON.get(0))
                .endsWith(TAKES_THE_CHARIOT.toArray(Move[]::new));
        assertThat(appraisal.diagnosis().id()).isEqualTo("fork");
    }

    @Test
    void theEnginesLineStaysWhereTakingIsWorse() throws IOException {
        assertThat(appraiseWhenTheChariotScores(500).replies()).isEqualTo(WINS_A_CANNON);
    }

    @Test
    void theEnginesLineStaysWhereTakingWouldChangeTheMark() throws IOException {
        Appraisal inALostGame = appraise(-2000, -2400, 2400);
        assertThat(inALostGame.replies()).isEqualTo(WINS_A_CANNON);
        assertThat(inALostGame.fault()).contains(Fault.INACCURACY);
    }

    private static Appraisal appraiseWhenTheChariotScores(int score) throws IOException {
        return appraise(0, -1200, score);
    }

    private static Appraisal appraise(int best, int played, int score) throws IOException {
        Searcher engine = (request, stop, progress) -> new Report(
                1,
                1,
                1,
                request.only().contains(TAKES_THE_CHARIOT.get(0))
                        ? List.of(new Line(new Score(score), TAKES_THE_CHARIOT))
                        : List.of());
        Appraisal blunder = new Appraisal(
                BEFORE.play(Games.moves("h9c9").get(0)),
                new Score(played),
                new Line(new Score(best), Games.moves("e9f9")),
                WINS_A_CANNON);
        return new Appraiser(engine, Effort.REVIEW, () -> false).takingAtOnce(blunder);
    }
}
