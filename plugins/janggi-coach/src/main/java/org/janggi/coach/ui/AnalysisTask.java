package org.janggi.coach.ui;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Work for an engine on a thread of its own, which ends with the work. */
public final class AnalysisTask {

    public interface Work<T> {
        T run(BooleanSupplier cancelled) throws IOException;
    }

    private volatile boolean cancelled;

    private AnalysisTask() {}

    /** @param replies runs the answer or the failure, unless the task has been cancelled by then */
    public static <T> AnalysisTask start(Work<T> work, Executor replies, Consumer<T> answer, Consumer<String> failure) {
        AnalysisTask task = new AnalysisTask();
        thread(() -> {
                    Runnable reply;
                    try {
                        T result = work.run(() -> task.cancelled);
                        reply = () -> answer.accept(result);
                    } catch (IOException | RuntimeException problem) {
                        reply = () -> failure.accept(explain(problem));
                    }
                    replies.execute(task.unlessCancelled(reply));
                })
                .start();
        return task;
    }

    /** A thread that does not keep the app alive, and gives way to the one that paints. */
    @SuppressWarnings("ThreadPriorityCheck") // A hint only: nothing depends on the order.
    public static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "Janggi analysis");
        thread.setDaemon(true);
        thread.setPriority(Thread.MIN_PRIORITY);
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
