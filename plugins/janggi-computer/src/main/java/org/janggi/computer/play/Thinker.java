package org.janggi.computer.play;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.janggi.computer.analysis.Analyst;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.computer.engines.Analysts;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.session.Session;
import org.janggi.engine.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;
import org.openide.util.Mutex;
import org.openide.util.NbBundle.Messages;

/**
 * An engine on a thread of its own, with one thought at a time. If the engine fails, the built-in one takes over. No
 * method blocks, and all are called from one thread.
 */
@Messages({
    "# {0} - the cause, as a sentence",
    "builtInTakesOver={0} The built-in engine has taken over.",
    "noLegalMove=The engine did not give a legal move."
})
final class Thinker implements AutoCloseable {
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Thinker::newThread);
    private final Supplier<Analyst> chosen;
    private final Consumer<String> notices;
    private @Nullable Thought current;

    /** Only the worker touches it. */
    private @Nullable Analyst analyst;

    Thinker(Supplier<Analyst> chosen, Consumer<String> notices) {
        this.chosen = chosen;
        this.notices = notices;
    }

    static Thinker withChosenEngine() {
        return with(() -> Analysts.open(Lookup.getDefault().lookup(Settings.class)));
    }

    static Thinker with(Supplier<Analyst> engine) {
        return new Thinker(
                engine,
                notice -> Mutex.EVENT.readAccess(
                        () -> Lookup.getDefault().lookup(Session.class).tell(notice)));
    }

    /** Stops the thought before it. */
    void start(Consumer<Thought> work) {
        stop();
        Thought thought = new Thought();
        current = thought;
        worker.execute(() -> work.accept(thought));
    }

    void stop() {
        if (current != null) {
            current.stopped.countDown();
        }
    }

    @Override
    public void close() {
        stop();
        worker.execute(this::closeAnalyst);
        worker.shutdown();
    }

    private Analyst analyst() {
        if (analyst == null) {
            analyst = chosen.get();
        }
        return analyst;
    }

    private void closeAnalyst() {
        if (analyst != null) {
            analyst.close();
        }
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "Janggi computer");
        thread.setDaemon(true);
        return thread;
    }

    /** One piece of work on the worker, which can be stopped. */
    final class Thought {
        private final CountDownLatch stopped = new CountDownLatch(1);

        /**
         * @param limits asked again after a failure, which has used up time
         * @return one or more lines that begin with a legal move, or nothing once stopped
         */
        Optional<Report> analyse(GameState state, Supplier<SearchLimits> limits) {
            return attempt(state, limits).or(() -> attempt(state, limits)).filter(report -> !isStopped());
        }

        /** Waits for a moment of {@link Clocks#now()}, and says whether it came before a stop. */
        boolean lastsUntil(long moment) {
            try {
                return !stopped.await(moment - Clocks.now(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }

        private Optional<Report> attempt(GameState state, Supplier<SearchLimits> limits) {
            if (isStopped()) {
                return Optional.empty();
            }
            try {
                Report report = analyst().analyse(state, limits.get(), this::isStopped, progress -> {});
                if (isStopped() || isPlayable(report, state)) {
                    return Optional.of(report);
                }
                takeOver(Bundle.noLegalMove());
            } catch (IOException failure) {
                takeOver(String.valueOf(failure.getMessage()));
            }
            return Optional.empty();
        }

        private void takeOver(String cause) {
            notices.accept(Bundle.builtInTakesOver(cause));
            closeAnalyst();
            analyst = Analysts.builtIn();
        }

        private boolean isStopped() {
            return stopped.getCount() == 0;
        }

        private static boolean isPlayable(Report report, GameState state) {
            return !report.lines().isEmpty()
                    && report.lines().stream()
                            .allMatch(line -> state.refusal(line.move()).isEmpty());
        }
    }
}
