package org.janggi.shell.docking;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.session.Session;
import org.janggi.ui.windows.Windows;
import org.jspecify.annotations.Nullable;
import org.openide.filesystems.FileUtil;
import org.openide.modules.OnStart;
import org.openide.util.Lookup;
import org.openide.util.NbPreferences;
import org.openide.util.lookup.ServiceProvider;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;
import org.openide.windows.WindowSystemEvent;
import org.openide.windows.WindowSystemListener;

/** Starts the docking as the window system loads, and hands it to the tabs and the menu. */
@ServiceProvider(service = DockingService.class)
public final class DockingService implements WindowSystemListener {
    private List<String> openBehindBoard = List.of();
    private @Nullable LayoutStore store;
    private @Nullable Docking docking;

    /** Joins the window system before it loads. */
    @OnStart
    public static final class Start implements Runnable {
        @Override
        public void run() {
            // A window that the platform opened late would look like one that the player had asked for.
            System.setProperty("nb.core.windows.no.lazy.loading", "true");
            WindowManager.getDefault()
                    .addWindowSystemListener(Lookup.getDefault().lookup(DockingService.class));
        }
    }

    /** Nothing in an app without a board. */
    static Optional<Docking> find() {
        return Optional.ofNullable(Lookup.getDefault().lookup(DockingService.class).docking);
    }

    @Override
    public void beforeLoad(WindowSystemEvent event) {
        List<WindowEntry> registered = WindowEntry.readAll(FileUtil.getConfigFile("Windows2/Modes"));
        SavedWindows saved = new SavedWindows(FileUtil.getConfigFile("Windows2Local"));
        openBehindBoard = registered.stream()
                .filter(window -> window.mode().equals("editor"))
                .map(WindowEntry::id)
                .filter(saved.opened()::contains)
                .toList();
        DefaultLayouts defaults = new DefaultLayouts(registered.stream()
                .filter(window -> !window.mode().equals("editor"))
                .toList());
        store = new LayoutStore(
                NbPreferences.forModule(DockingService.class).node("layouts"), defaults, saved::appliedTo);
        try {
            saved.forgetModes();
        } catch (IOException e) {
            Logger.getLogger(DockingService.class.getName()).log(Level.INFO, "The saved modes cannot be cleared", e);
        }
    }

    @Override
    public void afterLoad(WindowSystemEvent event) {
        WindowManager manager = WindowManager.getDefault();
        TopComponent board = manager.findTopComponent(Windows.BOARD);
        if (board != null && store != null) {
            docking = new Docking(manager, Lookup.getDefault().lookup(Session.class), store, board);
            docking.start();
        }
        manager.invokeWhenUIReady(() -> openBehindBoard.forEach(
                id -> Optional.ofNullable(manager.findTopComponent(id)).ifPresent(TopComponent::open)));
    }

    @Override
    public void beforeSave(WindowSystemEvent event) {
        // A layout is stored as soon as it changes.
    }

    @Override
    public void afterSave(WindowSystemEvent event) {}
}
