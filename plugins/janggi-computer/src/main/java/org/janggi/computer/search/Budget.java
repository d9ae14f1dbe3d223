package org.janggi.computer.search;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.engine.clock.Clocks;

/** What one search may spend, over all its threads. */
final class Budget {
    private final SearchLimits limits;
    private final BooleanSupplier stop;
    private final long started = Clocks.now();
    private final AtomicLong nodes = new AtomicLong();
    private volatile boolean spent;

    Budget(SearchLimits limits, BooleanSupplier stop) {
        this.limits = limits;
        this.stop = stop;
    }

    /** @return whether the search must end */
    boolean spend(int more) {
        if (nodes.addAndGet(more) >= limits.nodes() || millis() >= limits.millis() || stop.getAsBoolean()) {
            spent = true;
        }
        return spent;
    }

    void end() {
        spent = true;
    }

    /** @param steady for how many depths the best move has stayed */
    boolean affordsAnotherDepth(int steady) {
        double share = Math.max(0.14, 0.4 - 0.05 * steady);
        return !limits.thrifty() || (millis() < limits.millis() * share && nodes() < limits.nodes() * share);
    }

    long nodes() {
        return nodes.get();
    }

    long millis() {
        return Clocks.now() - started;
    }
}
