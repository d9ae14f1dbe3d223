package org.janggi.coach.ui;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.analysis.Analyser.Searcher;

/** Work for an engine on a thread of its own. The thread and the engine end with the work. */
public final class AnalysisTask {
    /** Opens an engine, which may take a while. */
    public interface Source {
        Searcher open() throws IOException;
    }

    public interface Work<T> {
        T run(Searcher searcher, BooleanSupplier cancelled) throws IOException;
    }

    private volatile boolean cancelled;

    private AnalysisTask() {}

    /** @param replies runs the answer or the failure, unless the errand has been cancelled by then */
    public static <T> AnalysisTask start(
            Source source, Work<T> work, Executor replies, Consumer<T> answer, Consumer<String> failure) {
        AnalysisTask errand = new AnalysisTask();
        thread(() -> {
                    Runnable reply;
                    try (Searcher searcher = source.open()) {
                        T result = work.run(searcher, () -> errand.cancelled);
                        reply = () -> answer.accept(result);
                    } catch (IOException | RuntimeException problem) {
                        reply = () -> failure.accept(explain(problem));
                    }
                    replies.execute(errand.unlessCancelled(reply));
                })
                .start();
        return errand;
    }

    /** A thread that does not keep the app alive. */
    public static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "Janggi analysis");
        thread.setDaemon(true);
        return thread;
    }

    /** The cause for the player. A fault of the program is also logged. */
    public static String explain(Exception problem) {
        if (problem instanceof RuntimeException) {
            Logger.getLogger(AnalysisTask.class.getName()).log(Level.WARNING, "The analysis failed", problem);
        }
        return Objects.requireNonNullElse(problem.getLocalizedMessage(), problem.toString());
    }

    public void cancel() {
        cancelled = true;
    }

    private Runnable unlessCancelled(Runnable reply) {
        return () -> {
            if (!cancelled) {
                reply.run();
            }
        };
    }
}
