package org.janggi.coach.analysis;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.janggi.coach.ui.AnalysisTask;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.analysis.Analyser.Searcher;
import org.janggi.engine.analysis.Report;
import org.jspecify.annotations.Nullable;

/** Keeps one engine and one thread for a series of searches, each of which cancels the one before. */
final class LiveSearch implements AutoCloseable {
    /**
     * @param report null before the first depth, and after a failure
     * @param failure empty unless the engine failed
     */
    record Progress(@Nullable Report report, boolean finished, String failure) {
        static final Progress NONE = new Progress(null, false, "");
    }

    private final ExecutorService thread = Executors.newSingleThreadExecutor(AnalysisTask::thread);
    private final Analyser analyser;
    private volatile AtomicReference<Progress> latest = new AtomicReference<>(Progress.NONE);
    private @Nullable Searcher searcher;

    LiveSearch(Analyser analyser) {
        this.analyser = analyser;
    }

    void ask(Analyser.Request request) {
        stop();
        AtomicReference<Progress> box = latest;
        thread.execute(() -> think(request, box));
    }

    /** What is known of the latest question. An earlier one writes to a box that nobody reads any more. */
    Progress progress() {
        return Objects.requireNonNull(latest.get());
    }

    void stop() {
        latest = new AtomicReference<>(Progress.NONE);
    }

    @Override
    public void close() {
        stop();
        thread.execute(this::release);
        thread.shutdown();
    }

    private void think(Analyser.Request request, AtomicReference<Progress> box) {
        BooleanSupplier outdated = () -> !box.equals(latest);
        if (outdated.getAsBoolean()) {
            return;
        }
        try {
            if (searcher == null) {
                searcher = analyser.open();
            }
            Report last = searcher.search(request, outdated, report -> box.set(new Progress(report, false, "")));
            // A search that is cut short mixes two depths, and may score its second line above its first.
            Report whole = Objects.requireNonNull(box.get()).report();
            box.set(new Progress(whole != null && whole.depth() == last.depth() ? whole : last, true, ""));
        } catch (IOException | RuntimeException problem) {
            box.set(new Progress(null, true, AnalysisTask.explain(problem)));
            release();
        }
    }

    private void release() {
        if (searcher != null) {
            searcher.close();
            searcher = null;
        }
    }
}
