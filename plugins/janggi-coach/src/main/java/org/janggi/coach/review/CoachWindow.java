package org.janggi.coach.review;

import java.awt.EventQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.janggi.coach.ui.BoardArrows;
import org.janggi.coach.ui.FollowingWindow;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.exercise.Attempt;
import org.janggi.tactics.review.Appraisal;
import org.janggi.ui.windows.Windows;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;
import org.openide.windows.TopComponent;

/** The review of the game on view, or an exercise made from one of its mistakes. */
@TopComponent.Description(preferredID = CoachWindow.ID, persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "coach", openAtStartup = false, position = 100)
public final class CoachWindow extends FollowingWindow {
    static final String ID = "Coach";
    static final String HEADING = "font: bold";

    private static final int USUAL_HEIGHT = 470;

    /** Between the moves that the Coach plays on the board. */
    private static final int PAUSE_MILLIS = 1000;

    private final ReviewService reviews = Lookup.getDefault().lookup(ReviewService.class);
    private final BoardArrows arrows = new BoardArrows(session, "review");
    private final StartCard startCard = new StartCard(session, reviews, this::review);
    private final ReviewCard reviewCard =
            new ReviewCard(session, reviews, CoachWindow::afterPause, this::refresh, this::review, this::practise);
    private final RetryCard retryCard = new RetryCard(this::retryNext, this::leaveRetry);
    /** The mistake being tried, and the later ones by the same side. */
    private final Deque<Appraisal> toRetry = new ArrayDeque<>();

    private JComponent card = startCard;
    private @Nullable Attempt attempt;

    public CoachWindow() {
        super(USUAL_HEIGHT);
        setName(Bundle.coach());
        add(card);
        reviews.watch(this::refresh);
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
        if (attempt != null && attempt.isOnView()) {
            retryCard.show(attempt, toRetry.element(), toRetry.size() > 1);
            showCard(retryCard);
        } else if (hasReview
                && reviews.jobFor(snapshot).filter(ReviewService.Job::isRunning).isEmpty()) {
            reviewCard.show(snapshot, Notation.chosenIn(settings));
            showCard(reviewCard);
            shapes = reviewCard.shapes(snapshot);
        } else if (reviews.hasEngine()) {
            startCard.show(snapshot);
            showCard(startCard);
        } else {
            EventQueue.invokeLater(this::closeIfEmpty);
        }
        arrows.draw(shapes);
    }

    @Override
    protected void stopFollowing() {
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
        begin(session.snapshot().game());
    }

    private void retryNext() {
        if (attempt != null) {
            attempt.end();
            toRetry.remove();
            begin(attempt.problem().leadUp());
        }
    }

    private void begin(Game reviewed) {
        Retry retry = new Retry(toRetry.element(), analyser.orElseThrow(), EventQueue::invokeLater);
        attempt = new Attempt(session, "coach", retry.problem(reviewed), retry, CoachWindow::afterPause, this::refresh);
        attempt.begin();
        // The answer is given on the board. Later, since this window is about to give its new card the focus.
        EventQueue.invokeLater(() -> Windows.activate(Windows.BOARD));
    }

    private void leaveRetry() {
        session.endExercise();
        session.show(Cursor.mainLine(toRetry.element().after().moveCount()));
    }

    private static void afterPause(Runnable step) {
        Timer timer = new Timer(PAUSE_MILLIS, event -> step.run());
        timer.setRepeats(false);
        timer.start();
    }

    private void showCard(JComponent other) {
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
