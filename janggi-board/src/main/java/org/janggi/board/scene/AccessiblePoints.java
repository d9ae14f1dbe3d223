package org.janggi.board.scene;

import static javax.accessibility.AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY;
import static javax.accessibility.AccessibleContext.ACCESSIBLE_NAME_PROPERTY;
import static javax.accessibility.AccessibleContext.ACCESSIBLE_STATE_PROPERTY;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleState;
import org.janggi.board.access.Spoken;
import org.janggi.engine.rules.Point;
import org.janggi.ui.art.Mark;
import org.janggi.ui.art.Picture;
import org.jspecify.annotations.Nullable;

/** The board's accessible children, which report their changes. They are made when a screen reader first asks. */
final class AccessiblePoints {
    private final BoardView board;
    private final List<AccessiblePoint> points;
    private Picture picture;

    AccessiblePoints(BoardView board) {
        this.board = board;
        picture = board.scene().picture();
        points = IntStream.range(0, Point.COUNT)
                .mapToObj(index -> new AccessiblePoint(board, Point.ofIndex(index)))
                .toList();
        board.scene().watch(this::show);
    }

    Accessible at(Point point) {
        return points.get(point.index());
    }

    void cursorMoved(@Nullable Point from, @Nullable Point to) {
        if (from != null) {
            changeState(from, AccessibleState.FOCUSED, false);
        }
        board.getAccessibleContext()
                .firePropertyChange(
                        ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY,
                        from == null ? null : at(from),
                        to == null ? null : at(to));
        if (to != null && board.isFocusOwner()) {
            changeState(to, AccessibleState.FOCUSED, true);
        }
    }

    private void show(Picture next) {
        Picture before = picture;
        picture = next;
        for (int index = 0; index < Point.COUNT; index++) {
            Point point = Point.ofIndex(index);
            if (!Objects.equals(before.pieces().get(point), next.pieces().get(point))) {
                AccessibleContext context = at(point).getAccessibleContext();
                String old = Spoken.point(point, before.pieces().get(point));
                context.firePropertyChange(ACCESSIBLE_NAME_PROPERTY, old, context.getAccessibleName());
            }
            Picture.Sign held = new Picture.Sign(Mark.SELECTED, point);
            if (before.signs().contains(held) != next.signs().contains(held)) {
                changeState(point, AccessibleState.SELECTED, next.signs().contains(held));
            }
        }
    }

    private void changeState(Point point, AccessibleState state, boolean holds) {
        at(point)
                .getAccessibleContext()
                .firePropertyChange(ACCESSIBLE_STATE_PROPERTY, holds ? null : state, holds ? state : null);
    }
}
