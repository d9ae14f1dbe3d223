package org.janggi.driver;

import java.awt.Point;
import java.awt.event.InputEvent;
import java.util.function.Consumer;

/** The mouse, in screen coordinates. A press or a release returns once the app has handled it. */
public final class Mouse {
    private static final int DRAG_STEPS = 4;

    private final Consumer<Request.Action> app;

    Mouse(Consumer<Request.Action> app) {
        this.app = app;
    }

    public void moveTo(Point point) {
        app.accept(new Request.MoveMouse(point));
    }

    public void press() {
        app.accept(new Request.Button(InputEvent.BUTTON1_DOWN_MASK, true));
    }

    public void release() {
        app.accept(new Request.Button(InputEvent.BUTTON1_DOWN_MASK, false));
    }

    public void click(Point point) {
        moveTo(point);
        press();
        release();
    }

    public void rightClick(Point point) {
        moveTo(point);
        app.accept(new Request.Button(InputEvent.BUTTON3_DOWN_MASK, true));
        app.accept(new Request.Button(InputEvent.BUTTON3_DOWN_MASK, false));
    }

    /** Turns the wheel, towards the person if the count is positive. */
    public void wheel(int notches) {
        app.accept(new Request.Wheel(notches));
    }

    public void drag(Point from, Point to) {
        moveTo(from);
        press();
        for (int step = 1; step <= DRAG_STEPS; step++) {
            moveTo(new Point(
                    from.x + (to.x - from.x) * step / DRAG_STEPS, from.y + (to.y - from.y) * step / DRAG_STEPS));
        }
        release();
    }
}
