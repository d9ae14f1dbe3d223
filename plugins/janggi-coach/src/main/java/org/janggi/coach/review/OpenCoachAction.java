package org.janggi.coach.review;

import org.janggi.ui.actions.SessionAction;
import org.janggi.ui.windows.Windows;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** Window > Coach. Without an engine, it is on only for a game that has a review. */
@ActionID(category = "Window", id = "org.janggi.computer.CoachWindow")
@ActionRegistration(displayName = "#coach", lazy = false)
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 540),
    @ActionReference(path = "Shortcuts", name = "D-7")
})
@Messages("coach=Coach")
public final class OpenCoachAction extends SessionAction {
    public OpenCoachAction() {
        this(Lookup.getDefault().lookup(ReviewService.class));
    }

    private OpenCoachAction(ReviewService reviews) {
        super(
                Bundle.coach(),
                snapshot -> reviews.hasEngine()
                        || !reviews.storedReview(snapshot).moves().isEmpty(),
                session -> Windows.activate(CoachWindow.ID));
    }
}
