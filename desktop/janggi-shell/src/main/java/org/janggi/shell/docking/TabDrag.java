package org.janggi.shell.docking;

import java.awt.Color;
import java.awt.Cursor;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLayeredPane;
import javax.swing.SwingUtilities;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.controls.Ui;
import org.jspecify.annotations.Nullable;
import org.openide.windows.TopComponent;

/**
 * Drags a side window by its tab, and lights up the place where it would go. Escape gives up. The rest of a floating
 * window's row moves its frame.
 */
public final class TabDrag extends MouseAdapter {
    private static final int LEAST_DISTANCE = 12;

    private final Function<Point, @Nullable TopComponent> windowAt;
    private final JComponent highlight = new Highlight();
    private final KeyEventDispatcher escape = this::cancelOnEscape;
    private Point start = new Point();
    private @Nullable TopComponent dragged;
    private @Nullable DropPlace place;
    private @Nullable JDialog movedFrame;
    private Point frameStart = new Point();

    /** @param windowAt the window whose tab is at a point of the row */
    public TabDrag(Function<Point, @Nullable TopComponent> windowAt) {
        this.windowAt = windowAt;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        end();
        start = event.getLocationOnScreen();
        dragged = SwingUtilities.isLeftMouseButton(event) ? windowAt.apply(event.getPoint()) : null;
        if (dragged == null
                && SwingUtilities.isLeftMouseButton(event)
                && SwingUtilities.getRoot(event.getComponent()) instanceof JDialog frame) {
            movedFrame = frame;
            frameStart = frame.getLocation();
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        TopComponent window = dragged;
        Point point = event.getLocationOnScreen();
        if (movedFrame != null) {
            movedFrame.setLocation(frameStart.x + point.x - start.x, frameStart.y + point.y - start.y);
        }
        if (window == null || (place == null && point.distance(start) < LEAST_DISTANCE)) {
            return;
        }
        DockingService.find().filter(docking -> !docking.idOf(window).isEmpty()).ifPresent(docking -> {
            JLayeredPane layers = docking.centre().getRootPane().getLayeredPane();
            if (place == null) {
                layers.add(highlight, JLayeredPane.DRAG_LAYER);
                KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(escape);
                event.getComponent().setCursor(Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR));
            }
            place = DropPlace.at(point, docking.idOf(window), window, docking);
            Rectangle outline = new Rectangle(place.outline());
            outline.translate(-layers.getLocationOnScreen().x, -layers.getLocationOnScreen().y);
            highlight.setBounds(outline);
        });
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        TopComponent window = dragged;
        DropPlace chosen = place;
        end();
        event.getComponent().setCursor(null);
        if (window != null && chosen != null) {
            // Later, since the move may take away the row that is handling this event.
            EventQueue.invokeLater(() ->
                    DockingService.find().ifPresent(docking -> docking.move(docking.idOf(window), chosen.change())));
        }
    }

    private boolean cancelOnEscape(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
            end();
        }
        return true;
    }

    private void end() {
        dragged = null;
        place = null;
        movedFrame = null;
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(escape);
        if (highlight.getParent() != null) {
            highlight.setSize(0, 0);
            highlight.getParent().remove(highlight);
        }
    }

    private static final class Highlight extends JComponent {
        @Override
        protected void paintComponent(Graphics g) {
            Color accent = Ui.color("accent");
            g.setColor(Canvas.faded(accent, 0.275));
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(accent);
            for (int inset = 0; inset < 3; inset++) {
                g.drawRect(inset, inset, getWidth() - 1 - 2 * inset, getHeight() - 1 - 2 * inset);
            }
        }
    }
}
