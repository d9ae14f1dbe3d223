package org.janggi.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Appraiser;
import org.janggi.tactics.review.ReviewNotes;
import org.junit.jupiter.api.Test;

class VerdictsTest {
    /** Cho's chariots mate with a1a10. */
    private static final String MATE_IN_ONE = "4k4/8R/9/9/9/9/9/9/3K5/R8 w";

    @Test
    void aSavedBlunderIsExplainedByWhatItLosesAndByTheReply() throws IOException {
        Game game = Games.game(Games.BLUNDERS);
        List<Appraisal> moves = ReviewNotes.read(Pgn.read(Pgn.write(ReviewNotes.write(game, Games.review(game)))))
                .moves();

        assertThat(words(moves.get(2)))
                .startsWith("R_a1×a7 is a blunder. It gives the chariot for the soldier. Han answers R_a10×a7, then ")
                .endsWith(" was better.");
        assertThat(Verdicts.arrows(moves.get(2)))
                .last()
                .isEqualTo(Verdicts.arrow(Games.moves("a10a7").get(0), Shape.Tint.RED));
    }

    @Test
    void aMissedMateIsNamed() throws IOException {
        assertThat(words(appraise(RuleSet.CHECKMATE, MATE_IN_ONE, "a1a2"))).contains("It misses a mate in one move.");
    }

    @Test
    void aGeneralLeftHangingIsNotCalledAMate() throws IOException {
        assertThat(words(appraise(RuleSet.CAPTURE, "3k5/9/9/9/4r4/9/9/9/4K4/R8 w", "a1a2")))
                .contains("It lets Han take the general. Han answers R_e6×e2.");
    }

    private static Appraisal appraise(RuleSet rules, String fen, String move) throws IOException {
        GameState after = GameState.start(rules, Position.ofFen(fen))
                .play(Games.moves(move).get(0));
        return new Appraiser(Games.engine(), Games.SHALLOW, () -> false).appraise(after);
    }

    private static String words(Appraisal move) {
        return Verdicts.of(move, Notation.COORDINATES).replace('\u00a0', '_');
    }
}
