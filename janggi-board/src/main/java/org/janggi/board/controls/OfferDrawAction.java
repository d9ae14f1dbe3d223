package org.janggi.board.controls;

import org.janggi.engine.session.Command;
import org.janggi.engine.session.Stage;
import org.janggi.ui.actions.SessionAction;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

@ActionID(category = "Game", id = "org.janggi.board.offerDraw")
@ActionRegistration(displayName = "#offerDraw", lazy = false)
@ActionReferences({
    @ActionReference(path = "Menu/Game", position = 3100, separatorBefore = 3000),
    @ActionReference(path = ToolBar.FOLDER, position = 450),
    @ActionReference(path = "Shortcuts", name = "D-D")
})
@Messages("offerDraw=Offer a draw")
public final class OfferDrawAction extends SessionAction {
    public OfferDrawAction() {
        super(Bundle.offerDraw(), Command.OFFER_DRAW);
        session.watch(snapshot -> putValue(ToolBar.HIDDEN, snapshot.stage() == Stage.REVIEW));
    }
}
