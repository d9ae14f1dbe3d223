package org.janggi.shell.settings;

import java.awt.Dialog;
import java.awt.Rectangle;
import java.awt.Window;
import java.beans.PropertyChangeListener;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.dialogs.Dialogs;
import org.openide.util.NbBundle.Messages;
import org.openide.util.Utilities;

/** The window round the sections. Each choice applies at once, so its only button closes it. */
@Messages("settingsTitle=Settings")
public final class SettingsDialog {
    private SettingsDialog() {}

    static void open() {
        Dialog dialog = create();
        // A larger text needs a larger window, once the components have taken it up.
        PropertyChangeListener refit = event -> SwingUtilities.invokeLater(() -> fit(dialog));
        UIManager.addPropertyChangeListener(refit);
        try {
            fit(dialog);
            dialog.setVisible(true);
        } finally {
            UIManager.removePropertyChangeListener(refit);
            dialog.dispose();
        }
    }

    private static Dialog create() {
        JScrollPane scroller = Ui.scrollPane(new Sections());
        scroller.getVerticalScrollBar().setUnitIncrement(16);
        scroller.getAccessibleContext().setAccessibleName(Bundle.settingsTitle());
        // The sections are kept between openings, and a change of theme passes over what is in no window.
        SwingUtilities.updateComponentTreeUI(scroller);
        return Dialogs.around(scroller, Bundle.settingsTitle());
    }

    /** Gives the window the size that it wants, about the same centre and within the screen. */
    public static void fit(Window window) {
        Rectangle screen = Utilities.getUsableScreenBounds(window.getGraphicsConfiguration());
        Rectangle old = window.getBounds();
        int width = Math.min(screen.width, window.getPreferredSize().width);
        int height = Math.min(screen.height, window.getPreferredSize().height);
        window.setBounds(
                within(old.x + (old.width - width) / 2, screen.x, screen.x + screen.width - width),
                within(old.y + (old.height - height) / 2, screen.y, screen.y + screen.height - height),
                width,
                height);
        window.validate();
    }

    private static int within(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
