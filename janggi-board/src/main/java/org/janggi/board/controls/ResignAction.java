package org.janggi.board.controls;

import java.awt.event.ActionEvent;
import javax.swing.Timer;
import org.janggi.engine.session.Command;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

/** Asks once, by changing its name. Time, or any change to the game, withdraws the question. */
@ActionID(category = "Game", id = "org.janggi.board.ResignAction")
@ActionRegistration(displayName = "#resign", lazy = false)
@ActionReferences({
    @ActionReference(path = "Menu/Game", position = 3200),
    @ActionReference(path = ToolBar.FOLDER, position = 500),
    @ActionReference(path = "Shortcuts", name = "D-R")
})
@Messages({"resign=Resign", "reallyResign=Really resign?"})
public final class ResignAction extends SessionAction {
    private static final int ASKING_MILLIS = 2500;

    private final Timer asking = new Timer(ASKING_MILLIS, event -> revert());

    public ResignAction() {
        super(Bundle.resign(), Command.RESIGN);
        putValue(ToolBar.WIDEST_NAME, Bundle.reallyResign());
        session().watch(snapshot -> revert());
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        if (asking.isRunning()) {
            super.actionPerformed(event);
        } else {
            asking.start();
            putValue(NAME, Bundle.reallyResign());
            putValue(ToolBar.URGENT, true);
        }
    }

    private void revert() {
        asking.stop();
        putValue(NAME, Bundle.resign());
        putValue(ToolBar.URGENT, false);
    }
}
