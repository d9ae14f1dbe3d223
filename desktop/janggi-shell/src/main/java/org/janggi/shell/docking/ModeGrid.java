package org.janggi.shell.docking;

import java.awt.Rectangle;
import java.awt.Window;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.swing.SwingUtilities;
import org.openide.windows.Mode;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/**
 * Puts windows into the platform's modes as a layout says. Each column and row has a mode that never moves, so the
 * platform's tree of splits keeps its shape, and a window that stays in its place is not touched.
 */
final class ModeGrid {
    /** Far from the numbers that modules give their own modes. Columns on the left count down from its negative. */
    private static final int FIRST_COLUMN = 1000;

    private final WindowManager manager;
    /** The platform drops a mode that it finds empty, so each holds a closed window, which it refers to weakly. */
    private final List<TopComponent> placeholders = new ArrayList<>();

    private boolean weightToggled;

    ModeGrid(WindowManager manager) {
        this.manager = manager;
    }

    /** @param windows those that have been made, by their ids */
    void arrange(Layout layout, Map<String, TopComponent> windows) {
        windows.forEach((id, window) -> {
            if (!layout.open().contains(id)) {
                window.close();
            }
        });
        Map<Edge, Integer> counts = new HashMap<>();
        for (PaneColumn column : layout.columns()) {
            int number = FIRST_COLUMN + counts.merge(column.edge(), 1, Integer::sum);
            for (int row = 0; row < column.panes().size(); row++) {
                Pane pane = column.panes().get(row);
                int position = 0;
                for (String id : pane.tabs()) {
                    TopComponent window = windows.get(id);
                    if (window == null) {
                        continue;
                    }
                    boolean open = layout.open().contains(id);
                    if (layout.floating().containsKey(id)) {
                        floatAt(id, window, layout.floating().get(id), open);
                        continue;
                    }
                    moveInto(cell(column.edge() == Edge.LEFT ? -number : number, row, column, pane), window);
                    if (open) {
                        window.openAtTabPosition(position++);
                    }
                }
                TopComponent front = windows.get(pane.front());
                if (front != null && !layout.floating().containsKey(pane.front())) {
                    front.requestVisible();
                }
            }
        }
    }

    /**
     * Makes the platform's splits start again from the sizes that their parts have. They do so whenever a mode is given
     * a new weight, even an empty mode, and unlike other requests this one leaves the keyboard where it is.
     */
    void restartSplits() {
        weightToggled = !weightToggled;
        String place = path("horizontal", FIRST_COLUMN, weightToggled ? 0.26 : 0.25);
        manager.updateModeConstraintsFromXml(xml("history", "joined", place));
    }

    private void floatAt(String id, TopComponent window, Rectangle wanted, boolean open) {
        Rectangle bounds = FloatingWindows.onScreen(wanted);
        String name = "floating-" + Integer.toHexString(id.hashCode());
        Mode mode = Objects.requireNonNullElseGet(
                manager.findMode(name), () -> create(name, "separated", path("horizontal", 2 * FIRST_COLUMN, 0.2)));
        mode.setBounds(bounds);
        moveInto(mode, window);
        if (open && !window.isOpened()) {
            FloatingWindows.opening(window::open);
        }
        Window frame = SwingUtilities.getWindowAncestor(window);
        if (open && frame != null) {
            frame.setBounds(bounds);
        }
    }

    private void moveInto(Mode mode, TopComponent window) {
        if (!mode.equals(manager.findMode(window))) {
            window.close();
            mode.dockInto(window);
        }
    }

    private Mode cell(int number, int row, PaneColumn column, Pane pane) {
        String name = "side" + number + "-" + row;
        Mode mode = manager.findMode(name);
        if (mode == null) {
            mode = create(
                    name, "joined", path("horizontal", number, column.share()) + path("vertical", row, pane.weight()));
            TopComponent placeholder = new Placeholder();
            placeholders.add(placeholder);
            mode.dockInto(placeholder);
        }
        return mode;
    }

    private Mode create(String name, String state, String paths) {
        return manager.createModeFromXml(xml(name, state, paths));
    }

    private static String xml(String name, String state, String paths) {
        return """
                <mode version="2.4"><name unique="%s"/><kind type="view"/><state type="%s"/>
                <constraints>%s</constraints><empty-behavior permanent="false"/></mode>
                """.formatted(name, state, paths);
    }

    private static String path(String orientation, int number, double weight) {
        return "<path orientation=\"" + orientation + "\" number=\"" + number + "\" weight=\"" + weight + "\"/>";
    }

    private static final class Placeholder extends TopComponent {
        @Override
        public int getPersistenceType() {
            return PERSISTENCE_NEVER;
        }

        @Override
        protected String preferredID() {
            return "Placeholder";
        }
    }
}
