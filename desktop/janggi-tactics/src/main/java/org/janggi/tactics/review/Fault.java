package org.janggi.tactics.review;

import java.util.Optional;
import java.util.stream.Stream;
import org.janggi.engine.game.Notes;
import org.janggi.tactics.causes.Comparison;

/** How bad a move is, by the winning chance that it gives away. */
public enum Fault {
    INACCURACY(0.05, 6),
    MISTAKE(Comparison.MISTAKE, 2),
    BLUNDER(Comparison.BLUNDER, 4);

    private final double leastLoss;
    private final int glyph;

    Fault(double leastLoss, int glyph) {
        this.leastLoss = leastLoss;
        this.glyph = glyph;
    }

    static Optional<Fault> ofLoss(double loss) {
        return Stream.of(BLUNDER, MISTAKE, INACCURACY)
                .filter(fault -> loss >= fault.leastLoss)
                .findFirst();
    }

    public double leastLoss() {
        return leastLoss;
    }

    /** See {@link Notes#glyphs}. */
    public int glyph() {
        return glyph;
    }

    public String sign() {
        return Notes.MOVE_MARKS.get(glyph - 1);
    }
}
