package org.janggi.computer.review;

import java.util.Objects;
import java.util.Optional;
import org.janggi.computer.analysis.Line;
import org.janggi.computer.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;

/**
 * A move beside the best that there was. Both scores are for the side that moved.
 *
 * @param after the state that the move led to
 */
public record Appraisal(GameState after, Score played, Line best) {
    /** The loss of winning chance that halves a move's accuracy. */
    private static final double HALVING_LOSS = 0.10;

    private static final int A_MINOR_PIECE = 300;

    public GameState before() {
        return Objects.requireNonNull(after.previous());
    }

    public Move move() {
        return Objects.requireNonNull(after.lastMove());
    }

    public Side side() {
        return before().sideToMove();
    }

    public Optional<Fault> fault() {
        return Fault.ofLoss(loss());
    }

    /** Far ahead, a lost piece hardly moves the winning chance, but it is still no answer to a puzzle. */
    public boolean isAsGoodAsTheBest() {
        return fault().isEmpty()
                && (played.value() >= Score.DECISIVE || best.score().value() - played.value() < A_MINOR_PIECE);
    }

    /** From 0 to 100. */
    double accuracy() {
        return 100 * Math.pow(0.5, loss() / HALVING_LOSS);
    }

    private double loss() {
        return Math.max(0, best.score().winChance() - played.winChance());
    }
}
