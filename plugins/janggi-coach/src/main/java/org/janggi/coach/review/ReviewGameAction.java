package org.janggi.coach.review;

import org.janggi.engine.session.Command;
import org.janggi.ui.actions.SessionAction;
import org.janggi.ui.windows.Windows;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** Shows the review of the game on view, and first makes it if there is none. */
@ActionID(category = "Review", id = "org.janggi.computer.ReviewGame")
@ActionRegistration(displayName = "#reviewGame", lazy = false)
@ActionReferences({
    @ActionReference(path = "Menu/Review", position = 20, separatorAfter = 50),
    @ActionReference(path = "Shortcuts", name = "DS-R")
})
@Messages("reviewGame=Find the mistakes")
public final class ReviewGameAction extends SessionAction {
    public ReviewGameAction() {
        this(Lookup.getDefault().lookup(ReviewService.class));
    }

    private ReviewGameAction(ReviewService reviews) {
        super(Bundle.reviewGame(), reviews::canReview, session -> {
            session.send(Command.REVIEW);
            if (!reviews.isReviewed(session.snapshot())) {
                reviews.start();
            }
            Windows.activate(CoachWindow.ID);
        });
    }
}
