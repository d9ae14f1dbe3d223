package org.janggi.history.review;

import java.util.function.Consumer;
import javax.swing.Action;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.ui.actions.SessionAction;
import org.janggi.ui.windows.Windows;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

/** The Review menu, which is also the menu of a move in History. */
@Messages({
    "comment=Comment on this move",
    "details=Game details…",
    "promoteLine=Promote this variation",
    "deleteLine=Delete this variation",
    "deleteFromHere=Delete from this move on"
})
public final class ReviewActions {
    public static final String MENU = "Menu/Review";

    private ReviewActions() {}

    @ActionID(category = "Review", id = "org.janggi.history.comment")
    @ActionRegistration(displayName = "#comment", lazy = false)
    @ActionReferences({@ActionReference(path = MENU, position = 100), @ActionReference(path = "Shortcuts", name = "D-K")
    })
    public static Action comment() {
        return editing(Bundle.comment(), session -> Windows.activate("Notes"));
    }

    @ActionID(category = "Review", id = "org.janggi.history.details")
    @ActionRegistration(displayName = "#details", lazy = false)
    @ActionReferences({
        @ActionReference(path = MENU, position = 200),
        @ActionReference(path = "Shortcuts", name = "DS-I")
    })
    public static Action details() {
        return editing(Bundle.details(), DetailsForm::edit);
    }

    @ActionID(category = "Review", id = "org.janggi.history.promoteLine")
    @ActionRegistration(displayName = "#promoteLine", lazy = false)
    @ActionReferences({
        @ActionReference(path = MENU, position = 1100, separatorBefore = 1000),
        @ActionReference(path = "Shortcuts", name = "D-UP")
    })
    public static Action promoteLine() {
        return new SessionAction(Bundle.promoteLine(), Command.PROMOTE_LINE);
    }

    @ActionID(category = "Review", id = "org.janggi.history.deleteLine")
    @ActionRegistration(displayName = "#deleteLine", lazy = false)
    @ActionReferences({
        @ActionReference(path = MENU, position = 1200),
        @ActionReference(path = "Shortcuts", name = "D-DELETE")
    })
    public static Action deleteLine() {
        return new SessionAction(Bundle.deleteLine(), Command.DELETE_LINE);
    }

    @ActionID(category = "Review", id = "org.janggi.history.deleteFromHere")
    @ActionRegistration(displayName = "#deleteFromHere", lazy = false)
    @ActionReference(path = MENU, position = 1300)
    public static Action deleteFromHere() {
        return new SessionAction(Bundle.deleteFromHere(), Command.DELETE_FROM_HERE);
    }

    /** Used on a result, the action starts the review. */
    private static Action editing(String name, Consumer<Session> edit) {
        return new SessionAction(
                name, snapshot -> snapshot.study().isPresent() || snapshot.allows(Command.REVIEW), session -> {
                    session.send(Command.REVIEW);
                    edit.accept(session);
                });
    }
}
