package org.janggi.lab;

import java.util.List;

/**
 * Wald's sequential test of "no stronger" against "stronger by so much", wrong one time in twenty either way. It takes the
 * pairs' scores to be normally distributed, with the variance that they show.
 */
record Sprt(double elo) {
    private static final double BOUND = Math.log(0.95 / 0.05);

    enum Verdict {
        STRONGER,
        NOT_STRONGER,
        OPEN
    }

    Verdict judge(List<Double> pairs) {
        double ratio = logLikelihoodRatio(pairs);
        return ratio >= BOUND ? Verdict.STRONGER : ratio <= -BOUND ? Verdict.NOT_STRONGER : Verdict.OPEN;
    }

    /** One more pair at each end is counted, or a few equal pairs would have no variance and decide at once. */
    private double logLikelihoodRatio(List<Double> pairs) {
        int count = pairs.size() + 2;
        double mean = (1 + pairs.stream().mapToDouble(pair -> pair).sum()) / count;
        double variance = (1 + pairs.stream().mapToDouble(pair -> pair * pair).sum()) / count - mean * mean;
        double stronger = 1 / (1 + Math.pow(10, -elo / 400));
        return count * (stronger - 0.5) * (2 * mean - 0.5 - stronger) / (2 * variance);
    }
}
