package org.janggi.board.scene;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import org.janggi.engine.rules.Point;
import org.jspecify.annotations.Nullable;
import org.netbeans.api.visual.action.WidgetAction;
import org.netbeans.api.visual.widget.Widget;

/** One action for clicks and drags. The library's own move action misses a quick second press. */
final class PointerAction extends WidgetAction.LockedAdapter {
    private static final int DRAG_THRESHOLD = 3;

    /** A click that slips less than this, in units of the grid, is not a move to the next point. */
    private static final double SLIP = 0.3;

    private record Grip(Point point, Point2D pressedAt) {}

    private final BoardScene scene;
    private final PointerListener listener;
    private @Nullable Grip grip;
    private boolean carrying;

    PointerAction(BoardScene scene, PointerListener listener) {
        this.scene = scene;
        this.listener = listener;
    }

    /** Forgets a drag whose piece may no longer be there. */
    void letGo() {
        grip = null;
        carrying = false;
    }

    @Override
    protected boolean isLocked() {
        return grip != null;
    }

    @Override
    public State mousePressed(Widget widget, WidgetMouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON1) {
            letGo();
            grip = scene.grid()
                    .pointAt(event.getPoint())
                    .filter(listener::pressed)
                    .map(point -> new Grip(point, event.getPoint()))
                    .orElse(null);
        }
        return finish(widget);
    }

    @Override
    public State mouseDragged(Widget widget, WidgetMouseEvent event) {
        if (grip != null && (carrying || grip.pressedAt().distance(event.getPoint()) > DRAG_THRESHOLD)) {
            carrying = true;
            scene.carry(grip.point(), event.getPoint());
        }
        return finish(widget);
    }

    @Override
    public State mouseReleased(Widget widget, WidgetMouseEvent event) {
        Grip released = grip;
        if (released != null && event.getButton() == MouseEvent.BUTTON1) {
            letGo();
            // Judged by where the button came up, since a fast drag may bring no drag event at all.
            boolean slipped = released.pressedAt().distance(event.getPoint())
                    < SLIP * scene.grid().unit();
            Point to = slipped
                    ? released.point()
                    : scene.grid().pointAt(event.getPoint()).orElse(null);
            if (released.point().equals(to)) {
                listener.clicked(released.point());
            } else if (to != null) {
                listener.dropped(released.point(), to);
            } else {
                listener.droppedOutside(released.point());
            }
            scene.settle();
        }
        return finish(widget);
    }

    private State finish(Widget widget) {
        // X11 may hold finished painting back for a frame or more. The repaint is queued when the scene has been
        // validated, after this event, so the flush queues twice to come behind it.
        EventQueue.invokeLater(() -> EventQueue.invokeLater(Toolkit.getDefaultToolkit()::sync));
        return isLocked() ? State.createLocked(widget, this) : State.CONSUMED;
    }
}
