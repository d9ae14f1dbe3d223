package org.janggi.shell.docking;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.openide.windows.TopComponent;

/**
 * Where a dragged tab would go.
 *
 * @param outline what to light up, on the screen
 */
record DropPlace(Rectangle outline, UnaryOperator<Layout> change) {
    /** Within so many pixels of the main window's side, a drop docks on that side, whatever stands there. */
    private static final int MARGIN = 16;

    static DropPlace at(Point point, String id, TopComponent dragged, Docking docking) {
        Rectangle own = screenBounds(PaneSizes.paneOf(dragged));
        Rectangle room = screenBounds(docking.centre().getRootPane().getContentPane());
        Rectangle frame = screenBounds(docking.centre().getTopLevelAncestor());
        boolean floats = docking.layout().floating().containsKey(id);
        if (floats && own.contains(point)) {
            return new DropPlace(new Rectangle(), layout -> layout);
        }
        if (!frame.contains(point)) {
            Rectangle bounds = new Rectangle(point.x - 40, point.y - 40, own.width, Math.max(own.width, own.height));
            return new DropPlace(new Rectangle(), layout -> layout.floated(id, bounds));
        }
        if (point.x > room.x + MARGIN && point.x < room.getMaxX() - MARGIN) {
            for (Map.Entry<String, TopComponent> front : docking.showing().entrySet()) {
                if (screenBounds(PaneSizes.paneOf(front.getValue())).contains(point)) {
                    return onPane(point, id, front.getValue(), neighbour(front.getKey(), id, docking));
                }
            }
        }
        Rectangle board = screenBounds(PaneSizes.paneOf(docking.centre()));
        Edge edge = point.x < board.getCenterX() ? Edge.LEFT : Edge.RIGHT;
        int width = Math.min(own.width, board.width / 2);
        int x = edge == Edge.LEFT ? board.x : board.x + board.width - width;
        return new DropPlace(
                new Rectangle(x, board.y, width, board.height), layout -> layout.movedTo(id, edge, docking.docked()));
    }

    static Rectangle screenBounds(Component component) {
        return component.isShowing()
                ? new Rectangle(component.getLocationOnScreen(), component.getSize())
                : new Rectangle();
    }

    /** The tabs and the middle of a pane add a tab; its top and bottom split it. */
    private static DropPlace onPane(Point point, String id, TopComponent front, String other) {
        Rectangle pane = screenBounds(PaneSizes.paneOf(front));
        Rectangle content = screenBounds(front);
        double depth = (double) (point.y - content.y) / content.height;
        if (other.equals(id) || depth < 0 || (depth > 0.25 && depth < 0.7)) {
            return new DropPlace(pane, layout -> layout.tabbedWith(id, other));
        }
        boolean above = depth <= 0.25;
        Rectangle half = new Rectangle(pane.x, above ? pane.y : pane.y + pane.height / 2, pane.width, pane.height / 2);
        return new DropPlace(half, layout -> layout.stackedOn(id, other, above));
    }

    /** A window of the front one's pane that is not being dragged, if there is one. */
    private static String neighbour(String front, String id, Docking docking) {
        return docking.layout().panes().stream()
                .filter(pane -> pane.tabs().contains(front))
                .flatMap(pane -> pane.tabs().stream())
                .filter(tab -> !tab.equals(id) && docking.docked().contains(tab))
                .findFirst()
                .orElse(id);
    }
}
