package org.janggi.computer.search;

import java.util.Comparator;
import java.util.List;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Score;

/**
 * What one thread knew when its search ended.
 *
 * @param depth the last that it finished
 * @param atDepth its lines at that moment
 * @param latest its lines, with what the next, unfinished depth has changed if that leaves them in order
 * @param bestScoredAt the depth that gave the first of the latest lines its score
 */
record Finding(int depth, List<Line> atDepth, List<Line> latest, int bestScoredAt) {
    /** A proven win is trusted most. Otherwise the deeper look counts, since it may have refuted the higher score. */
    static final Comparator<Finding> BY_TRUST = Comparator.comparingInt(Finding::provenWin)
            .thenComparingInt(Finding::depth)
            .thenComparingInt(Finding::bestScoredAt)
            .thenComparingInt(Finding::score);

    /** One win does not vouch for further lines, which a thread that lags has searched less deeply. */
    private int provenWin() {
        return latest.size() == 1 && score() >= Score.DECISIVE ? score() : 0;
    }

    private int score() {
        return latest.get(0).score().value();
    }
}
