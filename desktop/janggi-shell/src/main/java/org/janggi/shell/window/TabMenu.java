package org.janggi.shell.window;

import javax.swing.JPopupMenu;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** The context menu of a tab. */
final class TabMenu {
    private TabMenu() {}

    @Messages({"maximise=Maximise", "restore=Restore", "undock=Float", "dock=Dock", "close=Close"})
    static JPopupMenu of(TopComponent window, boolean maximised, Runnable toggleMaximised) {
        WindowManager windows = WindowManager.getDefault();
        boolean floating = windows.isTopComponentFloating(window);
        JPopupMenu menu = new JPopupMenu();
        if (!floating) {
            menu.add(maximised ? Bundle.restore() : Bundle.maximise())
                    .addActionListener(event -> toggleMaximised.run());
        }
        menu.add(floating ? Bundle.dock() : Bundle.undock())
                .addActionListener(event -> windows.setTopComponentFloating(window, !floating));
        menu.addSeparator();
        menu.add(Bundle.close()).addActionListener(event -> window.close());
        return menu;
    }
}
