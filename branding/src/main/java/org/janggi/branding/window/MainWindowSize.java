package org.janggi.branding.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import org.openide.modules.OnStart;
import org.openide.util.Utilities;
import org.openide.windows.WindowManager;
import org.openide.windows.WindowSystemEvent;
import org.openide.windows.WindowSystemListener;

/** Keeps the main window large enough to play in, and opens it no larger than its screen. */
@OnStart
public final class MainWindowSize implements Runnable, WindowSystemListener, HierarchyListener {
    private static final Dimension MINIMUM = new Dimension(960, 620);

    @Override
    public void run() {
        WindowManager.getDefault().addWindowSystemListener(this);
    }

    @Override
    public void afterLoad(WindowSystemEvent event) {
        // The platform sets the bounds just before it shows the window, again after a reset of the layout.
        WindowManager.getDefault().getMainWindow().addHierarchyListener(this);
        WindowManager.getDefault().removeWindowSystemListener(this);
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        Frame window = WindowManager.getDefault().getMainWindow();
        Rectangle screen = Utilities.getUsableScreenBounds(window.getGraphicsConfiguration());
        window.setMinimumSize(within(screen, UIScale.scale(MINIMUM)));
        Dimension size = within(screen, window.getSize());
        if (!size.equals(window.getSize()) && window.getExtendedState() == Frame.NORMAL) {
            window.setBounds(
                    screen.x + (screen.width - size.width) / 2,
                    screen.y + (screen.height - size.height) / 2,
                    size.width,
                    size.height);
        }
    }

    private static Dimension within(Rectangle screen, Dimension size) {
        return new Dimension(Math.min(size.width, screen.width), Math.min(size.height, screen.height));
    }

    @Override
    public void beforeLoad(WindowSystemEvent event) {}

    @Override
    public void beforeSave(WindowSystemEvent event) {}

    @Override
    public void afterSave(WindowSystemEvent event) {}
}
