package org.janggi.shell.window;

import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import javax.swing.SwingUtilities;
import org.openide.windows.OnShowing;
import org.openide.windows.TopComponent;

/** Names a floating window after its front tab. The platform leaves the title empty. */
@OnShowing
public final class FloatingTitles implements Runnable {
    @Override
    public void run() {
        TopComponent.getRegistry().addPropertyChangeListener(change -> retitleSoon());
        KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .addPropertyChangeListener("activeWindow", change -> retitleSoon());
        retitleSoon();
    }

    private static void retitleSoon() {
        EventQueue.invokeLater(() -> {
            for (TopComponent window : TopComponent.getRegistry().getOpened()) {
                if (window.isVisible() && SwingUtilities.getWindowAncestor(window) instanceof Dialog floating) {
                    floating.setTitle(window.getName());
                }
            }
        });
    }
}
