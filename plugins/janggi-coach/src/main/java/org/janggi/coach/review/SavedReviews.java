package org.janggi.coach.review;

import java.awt.EventQueue;
import org.janggi.coach.analysis.AnalysisWindow;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.janggi.tactics.review.ReviewNotes;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;
import org.openide.windows.OnShowing;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** Brings the Coach forward when a game that has a review is opened. */
@OnShowing
public final class SavedReviews implements Runnable {
    private @Nullable Origin onView;

    @Override
    public void run() {
        Lookup.getDefault().lookup(Session.class).watch(this::follow);
    }

    private void follow(Snapshot snapshot) {
        Origin origin = snapshot.study().map(Study::origin).orElse(null);
        boolean opened = origin != null && !origin.equals(onView);
        onView = origin;
        if (opened
                && ReviewService.canReview(snapshot)
                && !ReviewNotes.read(snapshot.game()).moves().isEmpty()) {
            // After the windows that come forward for any opened game.
            EventQueue.invokeLater(SavedReviews::showCoach);
        }
    }

    /** Leaves the keyboard where it is, and an analysis on view. */
    private static void showCoach() {
        boolean analysing = TopComponent.getRegistry().getOpened().stream()
                .anyMatch(window -> window instanceof AnalysisWindow && window.isShowing());
        if (!analysing && WindowManager.getDefault().findTopComponent(CoachWindow.ID) instanceof CoachWindow coach) {
            coach.open();
            coach.requestVisible();
        }
    }
}
