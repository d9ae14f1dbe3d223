package org.janggi.coach.review;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.janggi.coach.ui.AnalysisTask;
import org.janggi.engine.game.Game;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.janggi.tactics.review.Appraiser;
import org.janggi.tactics.review.Effort;
import org.janggi.tactics.review.Lines;
import org.janggi.tactics.review.Puzzle;
import org.janggi.tactics.review.Review;
import org.janggi.tactics.review.ReviewNotes;
import org.jspecify.annotations.Nullable;

/** Runs one review at a time, and writes it into its game as soon as that is on view. It lives on the event thread. */
final class ReviewService {
    private final Session session;
    private final AnalysisTask.Source source;
    private final Effort effort;
    private final Executor sessionThread;
    private final Runnable changed;
    private final Map<Subject, Review> waiting = new LinkedHashMap<>();
    private @Nullable AnalysisTask errand;
    private volatile int done;
    private int total;
    private String failure = "";

    /** A game that is saved elsewhere meanwhile changes its origin, but keeps its tree. */
    private record Subject(Origin origin, Game game) {
        boolean is(Study study) {
            Game other = study.game();
            return other.end().equals(game.end())
                    || (origin.equals(study.origin())
                            && other.rules() == game.rules()
                            && other.startPosition().equals(game.startPosition()));
        }
    }

    ReviewService(
            Session session, AnalysisTask.Source source, Effort effort, Executor sessionThread, Runnable changed) {
        this.session = session;
        this.source = source;
        this.effort = effort;
        this.sessionThread = sessionThread;
        this.changed = changed;
    }

    static boolean canReview(Snapshot snapshot) {
        return snapshot.allowsHelp()
                && (snapshot.study().isPresent() || snapshot.allows(Command.REVIEW))
                && snapshot.game().end().moveCount() > 0
                && !Puzzle.isOnView(snapshot);
    }

    void start() {
        if (canReview(session.snapshot())) {
            session.snapshot().study().ifPresent(this::review);
        }
    }

    void cancel() {
        if (errand != null) {
            errand.cancel();
            end("");
        }
    }

    /** To be called with each change of the session. */
    void follow() {
        Snapshot snapshot = session.snapshot();
        if (!snapshot.allowsHelp()) {
            cancel();
            return;
        }
        snapshot.study()
                .flatMap(study -> waiting.keySet().stream()
                        .filter(subject -> subject.is(study))
                        .findFirst())
                .map(waiting::remove)
                .ifPresent(review -> write(review, snapshot));
    }

    boolean isRunning() {
        return errand != null;
    }

    int done() {
        return done;
    }

    int total() {
        return total;
    }

    /** Why the last review failed, or nothing. */
    String failure() {
        return failure;
    }

    /** The title of a game that was left before its review was ready. */
    Optional<String> waitingFor() {
        return waiting.keySet().stream()
                .map(subject -> subject.origin().title())
                .findFirst();
    }

    private void review(Study study) {
        cancel();
        Game game = study.game();
        Subject subject = new Subject(study.origin(), game);
        done = 0;
        total = game.end().moveCount();
        failure = "";
        errand = AnalysisTask.start(
                source,
                (searcher, cancelled) -> new Appraiser(searcher, effort, cancelled).review(game, count -> {
                    if (!cancelled.getAsBoolean()) {
                        done = count;
                        sessionThread.execute(changed);
                    }
                }),
                sessionThread,
                review -> {
                    waiting.put(subject, review);
                    follow();
                    end("");
                },
                this::end);
        changed.run();
    }

    private void end(String cause) {
        errand = null;
        failure = cause;
        changed.run();
    }

    private void write(Review review, Snapshot snapshot) {
        session.edit(game -> ReviewNotes.write(game, review));
        if (!snapshot.cursor().isOnMainLine()) {
            // Replacing the lines of an earlier review renumbers the variations.
            session.show(Lines.find(session.snapshot().game(), snapshot.state().moves()));
        }
    }
}
