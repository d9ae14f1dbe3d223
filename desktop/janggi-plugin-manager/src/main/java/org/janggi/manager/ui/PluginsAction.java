package org.janggi.manager.ui;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import org.janggi.engine.settings.Settings;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.WindowManager;

/** Opens the Plugins dialog. Nothing else of this module is loaded before. */
@ActionID(category = "File", id = "org.janggi.manager.ui.PluginsAction")
@ActionRegistration(displayName = "#plugins")
@ActionReference(path = "Menu/File", position = 8600)
@Messages("plugins=P&lugins…")
public final class PluginsAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        Lookup services = Lookup.getDefault();
        new PluginsDialog(
                        WindowManager.getDefault().getMainWindow(),
                        services.lookup(RunningPlatform.class),
                        services.lookup(Settings.class))
                .open();
    }
}
