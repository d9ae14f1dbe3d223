package org.janggi.board.scene;

import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Point;

/** Hears what the pointer does, in points of the board. */
public interface PointerListener {

    /** @return whether the piece there may now be dragged */
    boolean pressed(Point point);

    /** A press that allowed a drag has ended on its own point. */
    void clicked(Point point);

    void dropped(Point from, Point to);

    /** A piece was let go beside the board. */
    default void droppedOutside(Point from) {}

    /** The right button has made a circle or an arrow. */
    void drawn(Shape shape);
}
