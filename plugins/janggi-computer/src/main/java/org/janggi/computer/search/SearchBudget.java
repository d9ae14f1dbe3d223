package org.janggi.computer.search;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.tactics.engine.SearchLimits;

/** What one search may spend, over all its threads. */
final class SearchBudget {
    /** Of the time, so much is left for the answer to arrive. A whole millisecond would be much of a short search. */
    private static final double ANSWER_MILLIS = 0.5;

    private final SearchLimits limits;
    private final BooleanSupplier stop;
    private final long startedNanos = System.nanoTime();
    private final AtomicLong nodes = new AtomicLong();
    private volatile boolean exhausted;

    SearchBudget(SearchLimits limits, BooleanSupplier stop) {
        this.limits = limits;
        this.stop = stop;
    }

    void addNodes(int more) {
        if (nodes.addAndGet(more) >= limits.nodes()
                || millis() + ANSWER_MILLIS >= limits.millis()
                || stop.getAsBoolean()) {
            exhausted = true;
        }
    }

    /** As of the last {@link #addNodes} by any thread. */
    boolean isExhausted() {
        return exhausted;
    }

    void end() {
        exhausted = true;
    }

    /**
     * For a search with a soft limit.
     *
     * @param stableDepths for how many depths the best move has stayed
     */
    boolean allowsAnotherDepth(int stableDepths) {
        double share = Math.max(0.14, 0.4 - 0.05 * stableDepths);
        return millis() < limits.millis() * share && nodes.get() < limits.nodes() * share;
    }

    /** The lines, with what has been spent so far. */
    Report report(int depth, List<Line> lines) {
        return new Report(depth, nodes.get(), (long) millis(), lines);
    }

    private double millis() {
        return (System.nanoTime() - startedNanos) / 1e6;
    }
}
