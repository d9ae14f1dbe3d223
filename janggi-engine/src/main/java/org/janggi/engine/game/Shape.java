package org.janggi.engine.game;

import org.janggi.engine.rules.Point;

/** An arrow drawn on the board or, from a point to itself, a circle. */
public record Shape(Point from, Point to, Tint tint) {
    public enum Tint {
        GREEN,
        RED,
        BLUE,
        YELLOW
    }

    public boolean isCircle() {
        return from.equals(to);
    }
}
