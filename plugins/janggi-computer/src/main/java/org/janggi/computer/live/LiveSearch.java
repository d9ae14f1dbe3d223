package org.janggi.computer.live;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.janggi.computer.analysis.Analyst;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.computer.panels.Errand;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.rules.GameState;
import org.jspecify.annotations.Nullable;

/** Keeps one engine and one thread for a row of questions, each of which ends the one before. */
final class LiveSearch implements AutoCloseable {
    /**
     * @param report null before the first depth, and after a failure
     * @param failure empty unless the engine failed
     */
    record News(@Nullable Report report, boolean finished, String failure) {
        static final News NONE = new News(null, false, "");
    }

    private final ExecutorService thread = Executors.newSingleThreadExecutor(Errand::thread);
    private final Errand.Source source;
    private volatile AtomicReference<News> latest = new AtomicReference<>(News.NONE);
    private @Nullable Analyst analyst;

    LiveSearch(Errand.Source source) {
        this.source = source;
    }

    void ask(GameState state, SearchLimits limits) {
        stop();
        AtomicReference<News> box = latest;
        thread.execute(() -> think(state, limits, box));
    }

    /** What is known of the latest question. An earlier one writes to a box that nobody reads any more. */
    News news() {
        return Objects.requireNonNull(latest.get());
    }

    void stop() {
        latest = new AtomicReference<>(News.NONE);
    }

    @Override
    public void close() {
        stop();
        thread.execute(this::release);
        thread.shutdown();
    }

    private void think(GameState state, SearchLimits limits, AtomicReference<News> box) {
        BooleanSupplier outdated = () -> !box.equals(latest);
        if (outdated.getAsBoolean()) {
            return;
        }
        try {
            if (analyst == null) {
                analyst = source.open();
            }
            Report last = analyst.analyse(state, limits, outdated, report -> box.set(new News(report, false, "")));
            box.set(new News(last, true, ""));
        } catch (IOException | RuntimeException problem) {
            box.set(new News(null, true, Errand.explain(problem)));
            release();
        }
    }

    private void release() {
        if (analyst != null) {
            analyst.close();
            analyst = null;
        }
    }
}
