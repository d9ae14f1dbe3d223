package org.janggi.shell.docking;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;
import org.janggi.ui.controls.Ui;
import org.openide.util.Utilities;
import org.openide.windows.TopComponent;

/** The frames of floating windows. They are dialogs of the main window, and so stay in front of it. */
final class FloatingWindows {
    private static final int LEAST_SIZE = 200;

    private FloatingWindows() {}

    /** Opens a floating window with a title bar in the theme's colours, which Windows gives it unasked. */
    static void opening(Runnable open) {
        boolean before = JDialog.isDefaultLookAndFeelDecorated();
        JDialog.setDefaultLookAndFeelDecorated(before || SystemInfo.isLinux);
        try {
            open.run();
        } finally {
            JDialog.setDefaultLookAndFeelDecorated(before);
        }
    }

    /** Lets the row of tabs be the title bar. The title, which the platform leaves empty, is for the desktop. */
    static void decorate(TopComponent window) {
        if (SwingUtilities.getWindowAncestor(window) instanceof JDialog frame) {
            frame.setTitle(window.getName());
            frame.getRootPane().putClientProperty(FlatClientProperties.FULL_WINDOW_CONTENT, true);
        }
    }

    /** The nearest bounds that lie on one screen, since a screen may have been unplugged. */
    static Rectangle onScreen(Rectangle wanted) {
        Rectangle screen = Stream.of(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .map(GraphicsDevice::getDefaultConfiguration)
                .filter(display -> display.getBounds().contains(wanted.getCenterX(), wanted.getCenterY()))
                .findFirst()
                .map(Utilities::getUsableScreenBounds)
                .orElseGet(Utilities::getUsableScreenBounds);
        int width = Math.min(screen.width, Math.max(Ui.scaled(LEAST_SIZE), wanted.width));
        int height = Math.min(screen.height, Math.max(Ui.scaled(LEAST_SIZE), wanted.height));
        return new Rectangle(
                Math.max(screen.x, Math.min(wanted.x, screen.x + screen.width - width)),
                Math.max(screen.y, Math.min(wanted.y, screen.y + screen.height - height)),
                width,
                height);
    }
}
