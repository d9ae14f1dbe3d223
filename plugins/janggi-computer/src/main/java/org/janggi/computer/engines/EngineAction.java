package org.janggi.computer.engines;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import org.janggi.engine.settings.Settings;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** Opens the Engine dialog. */
@ActionID(category = "Game", id = "org.janggi.computer.EngineAction")
@ActionRegistration(displayName = "#chooseEngine")
@ActionReference(path = "Menu/Game", position = 5100, separatorBefore = 5000)
@Messages("chooseEngine=Engine\u2026")
public final class EngineAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        Settings settings = Lookup.getDefault().lookup(Settings.class);
        new EngineDialog(settings).ask().ifPresent(choice -> choice.write(settings));
    }
}
