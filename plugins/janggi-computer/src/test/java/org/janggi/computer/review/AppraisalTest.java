package org.janggi.computer.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.janggi.computer.analysis.Line;
import org.janggi.computer.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppraisalTest {
    @ParameterizedTest
    @CsvSource({"0, -40, true", "0, -120, false", "2400, 2300, true", "2400, 1600, false", "29997, 19990, true"})
    void aPuzzleIsNotSolvedByGivingAPieceAwayWhenFarAhead(int best, int played, boolean solves) {
        GameState start = GameState.start(RuleSet.CAPTURE, Position.start());
        Line line = new Line(new Score(best), List.of(start.legalMoves().get(0)));
        assertThat(new Appraisal(start.play(start.pass()), new Score(played), line).isAsGoodAsTheBest())
                .isEqualTo(solves);
    }
}
