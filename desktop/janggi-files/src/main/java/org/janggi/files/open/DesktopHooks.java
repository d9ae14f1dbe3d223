package org.janggi.files.open;

import java.awt.Desktop;
import java.awt.KeyboardFocusManager;
import java.io.File;
import org.openide.util.Lookup;
import org.openide.util.Utilities;
import org.openide.windows.OnShowing;
import org.openide.windows.WindowManager;

/** Listens for what other programs hand over: drops, pastes, and the files that macOS asks the app to open. */
@OnShowing
public final class DesktopHooks implements Runnable {
    @Override
    public void run() {
        new Drops().acceptOn(WindowManager.getDefault().getMainWindow());
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(PasteAction::pasteInList);
        // Elsewhere there is no such event, and asking the desktop would load GTK.
        if (Utilities.isMac()) {
            Desktop.getDesktop()
                    .setOpenFileHandler(event -> Lookup.getDefault()
                            .lookup(Opener.class)
                            .openFiles(
                                    event.getFiles().stream().map(File::toPath).toList()));
        }
    }
}
