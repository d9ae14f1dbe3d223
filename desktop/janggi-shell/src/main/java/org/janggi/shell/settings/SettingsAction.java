package org.janggi.shell.settings;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

/** Opens the settings. Its id is the one that the application menu of macOS looks for. */
@ActionID(category = "Window", id = "org.netbeans.modules.options.OptionsWindowAction")
@ActionRegistration(displayName = "#settings")
@ActionReferences({
    @ActionReference(path = "Menu/File", position = 8500, separatorBefore = 8490),
    @ActionReference(path = "Shortcuts", name = "D-COMMA")
})
@Messages("settings=Se&ttings…")
public final class SettingsAction implements ActionListener {
    private boolean open;

    @Override
    public void actionPerformed(ActionEvent event) {
        // The application menu of macOS stays within reach of a modal dialog.
        if (!open) {
            open = true;
            try {
                SettingsDialog.open();
            } finally {
                open = false;
            }
        }
    }
}
