package org.janggi.coach.review;

import java.awt.EventQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.janggi.coach.ui.AnalysisTask;
import org.janggi.coach.ui.BoardArrows;
import org.janggi.coach.ui.FollowingWindow;
import org.janggi.engine.analysis.Analyser.Searcher;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Appraiser;
import org.janggi.tactics.review.Effort;
import org.janggi.ui.windows.Windows;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;
import org.openide.windows.TopComponent;

/** The review of the game on view, or an exercise made from one of its mistakes. */
@TopComponent.Description(preferredID = CoachWindow.ID, persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "coach", openAtStartup = false, position = 100)
public final class CoachWindow extends FollowingWindow {
    static final String ID = "Coach";
    static final String HEADING = "font: bold +4";

    /** Between the moves that the Coach plays on the board. */
    private static final int PAUSE_MILLIS = 1000;

    private final ReviewService reviews = Lookup.getDefault().lookup(ReviewService.class);
    private final BoardArrows arrows = new BoardArrows(session, Retry.SOURCE);
    private final StartCard startCard = new StartCard(session, reviews, this::review);
    private final ReviewCard reviewCard =
            new ReviewCard(session, reviews, CoachWindow::afterPause, this::refresh, this::review, this::practise);
    private final RetryCard retryCard = new RetryCard(this::retryNext, this::leaveRetry);
    /** The mistakes that follow the one being tried, by the same side. */
    private final Deque<Appraisal> toRetry = new ArrayDeque<>();

    private JComponent card = startCard;
    private @Nullable Retry retry;

    public CoachWindow() {
        setName(Bundle.coach());
        add(card);
        reviews.watch(this::refresh);
        // An exercise goes on behind another tab.
        session.watch(snapshot -> followRetry());
    }

    @Override
    public boolean requestFocusInWindow() {
        return card.requestFocusInWindow();
    }

    @Override
    protected void follow(Snapshot snapshot) {
        boolean hasReview = snapshot.allowsHints()
                && !reviews.storedReview(snapshot).moves().isEmpty();
        List<Shape> shapes = List.of();
        if (retry != null && Retry.isOnView(snapshot)) {
            retryCard.show(retry, !toRetry.isEmpty());
            turnTo(retryCard);
            shapes = retry.shapes();
        } else if (hasReview
                && reviews.jobFor(snapshot).filter(ReviewService.Job::isRunning).isEmpty()) {
            reviewCard.show(snapshot, Notation.chosenIn(settings));
            turnTo(reviewCard);
            shapes = reviewCard.shapes(snapshot);
        } else if (reviews.hasEngine()) {
            startCard.show(snapshot);
            turnTo(startCard);
        } else {
            EventQueue.invokeLater(this::closeIfEmpty);
        }
        arrows.draw(shapes);
    }

    @Override
    protected void rest() {
        arrows.draw(List.of());
    }

    private void closeIfEmpty() {
        Snapshot snapshot = session.snapshot();
        if (!snapshot.allowsHints() || reviews.storedReview(snapshot).moves().isEmpty()) {
            close();
        }
    }

    private void review() {
        session.send(Command.REVIEW);
        reviews.start();
    }

    private void practise(Appraisal first) {
        session.send(Command.REVIEW);
        toRetry.clear();
        reviews.storedReview(session.snapshot()).faults(List.of(first.side())).stream()
                .filter(move -> move.after().moveCount() >= first.after().moveCount())
                .forEach(toRetry::add);
        retryNext();
    }

    private void retryNext() {
        if (retry != null) {
            retry.end();
        }
        retry = new Retry(
                session,
                session.snapshot().game(),
                toRetry.remove(),
                this::judge,
                CoachWindow::afterPause,
                this::refresh);
        retry.pose();
        // The answer is given on the board. Later, since this window is about to give its new card the focus.
        EventQueue.invokeLater(() -> Windows.activate(Windows.BOARD));
    }

    private void leaveRetry() {
        Retry left = retry;
        session.endExercise();
        if (left != null) {
            session.show(Cursor.mainLine(left.mistake().after().moveCount()));
        }
    }

    private void followRetry() {
        if (retry != null && Retry.isOnView(session.snapshot())) {
            retry.follow();
        } else if (retry != null) {
            retry.end();
            retry = null;
        }
    }

    private AnalysisTask judge(GameState after, Consumer<Appraisal> answer, Consumer<String> failure) {
        return AnalysisTask.start(
                cancelled -> {
                    try (Searcher searcher = analyser.orElseThrow().open()) {
                        Appraiser appraiser = new Appraiser(searcher, Effort.REVIEW, cancelled);
                        return appraiser.withWholeLines(appraiser.appraise(after));
                    }
                },
                EventQueue::invokeLater,
                answer,
                failure);
    }

    private static void afterPause(Runnable step) {
        Timer timer = new Timer(PAUSE_MILLIS, event -> step.run());
        timer.setRepeats(false);
        timer.start();
    }

    private void turnTo(JComponent other) {
        if (other.equals(card)) {
            return;
        }
        remove(card);
        card = other;
        // A card that was away has missed any change of theme.
        SwingUtilities.updateComponentTreeUI(card);
        add(card);
        revalidate();
        repaint();
        if (equals(getRegistry().getActivated())) {
            card.requestFocusInWindow();
        }
    }
}
