package org.janggi.board.controls;

import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import org.janggi.engine.session.Stage;
import org.janggi.ui.actions.SessionAction;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;
import org.openide.util.actions.Presenter;

/** Lets two people at this screen change their minds about hints while they play. */
@ActionID(category = "Game", id = "org.janggi.board.AllowHintsAction")
@ActionRegistration(displayName = "#allowHints", lazy = false)
@ActionReference(path = "Menu/Game", position = 2360)
@Messages("allowHints=Allow hints and analysis")
public final class AllowHintsAction extends SessionAction implements Presenter.Menu {
    public AllowHintsAction() {
        super(
                Bundle.allowHints(),
                snapshot -> snapshot.hasRunningGame() && snapshot.stage() != Stage.REVIEW && snapshot.isSharedScreen(),
                session -> session.allowHints(!session.snapshot().allowsHints()));
        session.watch(snapshot -> putValue(SELECTED_KEY, snapshot.allowsHints()));
    }

    @Override
    public JMenuItem getMenuPresenter() {
        return new JCheckBoxMenuItem(this);
    }
}
