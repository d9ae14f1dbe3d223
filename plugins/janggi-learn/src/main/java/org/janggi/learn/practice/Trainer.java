package org.janggi.learn.practice;

import java.util.Optional;
import java.util.concurrent.Executor;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.tactics.exercise.Attempt;
import org.jspecify.annotations.Nullable;

/** Keeps one assignment on the board, and tells it how it went. Event thread only. */
public final class Trainer {
    /** The source of the exercises, and the id of the window that the shell opens with them. */
    public static final String WINDOW = "Exercise";

    /** An assignment on the board. */
    public record Running(Assignment assignment, Attempt attempt) {}

    private final Session session;
    private final Executor afterPause;
    private final Runnable changed;
    private @Nullable Running running;
    private boolean decided;
    private boolean finished;

    public Trainer(Session session, Executor afterPause, Runnable changed) {
        this.session = session;
        this.afterPause = afterPause;
        this.changed = changed;
    }

    public Optional<Running> running() {
        return Optional.ofNullable(running).filter(now -> now.attempt().isOnView());
    }

    public void begin(Assignment assignment) {
        running().ifPresent(earlier -> earlier.attempt().end());
        stopClocks();
        Attempt attempt =
                new Attempt(session, WINDOW, assignment.problem(), assignment.judge(), afterPause, this::follow);
        running = new Running(assignment, attempt);
        decided = false;
        finished = false;
        assignment.guidance().ifPresentOrElse(attempt::beginGuided, attempt::begin);
    }

    /** An exercise must not lose the running game on time. Only an online game's clocks cannot wait. */
    private void stopClocks() {
        Snapshot snapshot = session.snapshot();
        if (!snapshot.isRemote() && !snapshot.isPaused()) {
            session.send(Command.PAUSE);
        }
    }

    private void follow() {
        running().ifPresent(now -> {
            Attempt attempt = now.attempt();
            if (!decided && (attempt.phase().isOver() || !attempt.isFlawless())) {
                decided = true;
                now.assignment().decided(attempt.isFlawless());
            }
            if (!finished && attempt.phase().isOver()) {
                finished = true;
                now.assignment().finished(attempt.phase() == Attempt.Phase.SOLVED);
            }
        });
        changed.run();
    }
}
