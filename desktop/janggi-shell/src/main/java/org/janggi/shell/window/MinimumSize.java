package org.janggi.shell.window;

import java.awt.Dimension;
import org.openide.windows.OnShowing;
import org.openide.windows.WindowManager;

/** Keeps the main window large enough to play in. */
@OnShowing
public final class MinimumSize implements Runnable {
    @Override
    public void run() {
        WindowManager.getDefault().getMainWindow().setMinimumSize(new Dimension(900, 540));
    }
}
