package org.janggi.shell.menu;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import org.openide.LifecycleManager;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

/** Ends the app. Its id is the one that the application menu of macOS looks for. */
@ActionID(category = "System", id = "org.netbeans.core.actions.SystemExit")
@ActionRegistration(displayName = "#quit")
@ActionReferences({
    @ActionReference(path = "Menu/File", position = 9000, separatorBefore = 8990),
    @ActionReference(path = "Shortcuts", name = "D-Q")
})
@Messages("quit=&Quit")
public final class QuitAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        LifecycleManager.getDefault().exit();
    }
}
