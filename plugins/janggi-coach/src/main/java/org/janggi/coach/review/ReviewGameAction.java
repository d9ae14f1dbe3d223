package org.janggi.coach.review;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import org.janggi.engine.session.Session;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.Mutex;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.WindowManager;

/** Review game, in the Review menu and on the result. It lives as long as the app. */
@ActionID(category = "Review", id = "org.janggi.computer.ReviewGame")
@ActionRegistration(displayName = "#reviewGame", lazy = false)
@ActionReferences({
    @ActionReference(path = "Menu/Review", position = 20, separatorAfter = 50),
    @ActionReference(path = "Janggi/Result", position = 100),
    @ActionReference(path = "Shortcuts", name = "DS-R")
})
@Messages({"reviewGame=Review game", "reviewGameTip=Have the coach find the mistakes"})
public final class ReviewGameAction extends AbstractAction {
    public ReviewGameAction() {
        super(Bundle.reviewGame());
        putValue(SHORT_DESCRIPTION, Bundle.reviewGameTip());
        Mutex.EVENT.readAccess(() -> {
            Lookup.getDefault().lookup(Session.class).watch(snapshot -> setEnabled(ReviewService.canReview(snapshot)));
        });
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        if (WindowManager.getDefault().findTopComponent(CoachWindow.ID) instanceof CoachWindow coach) {
            coach.review();
        }
    }
}
