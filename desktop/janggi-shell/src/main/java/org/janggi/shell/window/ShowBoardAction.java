package org.janggi.shell.window;

import org.janggi.ui.windows.Windows;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** Brings the board back. The platform offers it in the space that the board has left. */
@ActionID(category = "Window", id = "org.janggi.shell.window.ShowBoardAction")
@ActionRegistration(displayName = "#showBoard", lazy = false)
@ActionReferences({
    @ActionReference(path = "Windows2/Background/Actions", position = 100),
    @ActionReference(path = "Shortcuts", name = "ESCAPE")
})
@Messages("showBoard=Show the board")
public final class ShowBoardAction extends AbstractAction {
    public ShowBoardAction() {
        super(Bundle.showBoard());
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        Windows.activate(Windows.BOARD);
    }
}
