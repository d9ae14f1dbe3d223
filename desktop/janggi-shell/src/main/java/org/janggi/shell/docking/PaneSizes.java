package org.janggi.shell.docking;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.janggi.ui.controls.Ui;
import org.netbeans.swing.tabcontrol.TabbedContainer;
import org.openide.windows.TopComponent;

/** Gives the panes the sizes that a layout says, and reads back what the player has dragged the dividers to. */
final class PaneSizes {
    private static final int LEAST_WIDTH = 230;
    /** Of the main window's width, for all columns together. */
    private static final double MOST_SHARE = 0.6;
    /** Of a column's height. */
    private static final double LEAST_PANE = 0.12;

    private final JFrame frame;
    private final ModeGrid grid;
    private final Map<String, Dimension> fitted = new HashMap<>();
    private Dimension fittedRoom = new Dimension();
    private int fittedLeast;

    PaneSizes(JFrame frame, ModeGrid grid) {
        this.grid = grid;
        this.frame = frame;
    }

    /** The tabs of a window's pane with the window itself. */
    static Container paneOf(TopComponent window) {
        Container tabs = SwingUtilities.getAncestorOfClass(TabbedContainer.class, window);
        return tabs == null || tabs.getParent() == null ? window : tabs.getParent();
    }

    /** Whether the main window and the text are as large as at the last {@link #fit}. */
    boolean isCurrent() {
        return room().equals(fittedRoom) && fittedLeast == Ui.scaled(LEAST_WIDTH);
    }

    /** @param showing the front window of each docked pane, by its id */
    void fit(Layout layout, Map<String, TopComponent> showing, TopComponent centre) {
        fittedRoom = room();
        fittedLeast = Ui.scaled(LEAST_WIDTH);
        Map<PaneColumn, Double> widths = new LinkedHashMap<>();
        layout.columns().stream()
                .filter(column -> column.windows().stream().anyMatch(showing::containsKey))
                .forEach(column -> widths.put(column, Math.max(fittedLeast, column.share() * fittedRoom.width)));
        double total = widths.values().stream().mapToDouble(Double::doubleValue).sum();
        double scale = Math.min(1, MOST_SHARE * fittedRoom.width / total);
        widths.forEach((column, width) -> {
            Map<String, Double> weights = weights(column, showing);
            double sum = sum(weights);
            weights.replaceAll((id, weight) -> Math.max(weight, LEAST_PANE * sum));
            weights.forEach((id, weight) -> {
                Container pane = paneOf(id, showing);
                pane.setSize((int) (width * scale), (int) (fittedRoom.height * weight / sum(weights)));
                columnOf(pane, centre).setSize((int) (width * scale), fittedRoom.height);
            });
        });
        grid.restartSplits();
        showing.values().forEach(TopComponent::invalidate);
        centre.invalidate();
        frame.validate();
        fitted.clear();
        showing.forEach((id, window) -> fitted.put(id, paneOf(window).getSize()));
    }

    /** The layout with the sizes that have changed since the last {@link #fit}. */
    Layout measured(Layout layout, Map<String, TopComponent> showing) {
        Layout next = layout;
        for (PaneColumn column : layout.columns()) {
            Map<String, Double> weights = weights(column, showing);
            List<Dimension> sizes = weights.keySet().stream()
                    .map(id -> paneOf(id, showing).getSize())
                    .toList();
            int height = sizes.stream().mapToInt(size -> size.height).sum();
            for (String id : weights.keySet()) {
                Dimension size = paneOf(id, showing).getSize();
                Dimension before = fitted.get(id);
                if (before == null || size.width <= 0 || size.height <= 0) {
                    continue;
                }
                fitted.put(id, size);
                if (size.width != before.width) {
                    next = next.widening(id, (double) size.width / fittedRoom.width);
                }
                if (size.height != before.height) {
                    next = next.weighing(id, sum(weights) * size.height / height);
                }
            }
        }
        return next;
    }

    private static Container paneOf(String id, Map<String, TopComponent> showing) {
        return paneOf(Objects.requireNonNull(showing.get(id), id));
    }

    private Dimension room() {
        return frame.getContentPane().getSize();
    }

    private static Map<String, Double> weights(PaneColumn column, Map<String, TopComponent> showing) {
        Map<String, Double> weights = new LinkedHashMap<>();
        column.panes()
                .forEach(pane -> pane.tabs().stream()
                        .filter(showing::containsKey)
                        .forEach(id -> weights.put(id, pane.weight())));
        return weights;
    }

    private static double sum(Map<String, Double> weights) {
        return weights.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** The largest component that holds the pane and not the board. */
    private static Component columnOf(Component pane, Component centre) {
        Component column = pane;
        while (column.getParent() != null && !column.getParent().isAncestorOf(centre)) {
            column = column.getParent();
        }
        return column;
    }
}
