package org.janggi.board.scene;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.janggi.engine.rules.Point;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.controls.Ui;
import org.jspecify.annotations.Nullable;

/** The keyboard's place on the board. Until an arrow key shows it, Enter and Space do nothing here. */
public final class BoardCursor implements FocusListener {
    private static final int PALACE_FILE = 4;

    private final BoardView board;
    private @Nullable Point place;
    private boolean shown;
    private BooleanSupplier yielding = () -> false;
    private Runnable appearing = () -> {};

    BoardCursor(BoardView board) {
        this.board = board;
        Ui.bind(board, "LEFT", this::takesSideKeys, () -> step(-1, 0));
        Ui.bind(board, "RIGHT", this::takesSideKeys, () -> step(1, 0));
        Ui.bind(board, "UP", () -> step(0, 1));
        Ui.bind(board, "DOWN", () -> step(0, -1));
        Ui.bind(board, "ENTER", () -> shown, () -> board.press(reveal()));
        Ui.bind(board, "SPACE", () -> shown, () -> board.press(reveal()));
        board.addFocusListener(this);
    }

    /** Where the cursor is, if it shows. */
    public Optional<Point> point() {
        return Optional.ofNullable(shown ? place : null);
    }

    /** Shows the cursor where it last was, or at first in the nearer palace. */
    public Point reveal() {
        Point point = place != null ? place : new Point(PALACE_FILE, isFlipped() ? Point.RANKS - 2 : 1);
        showAt(point);
        return point;
    }

    public void hide() {
        hideAt(place);
    }

    /** Hides the cursor and forgets its place. */
    public void reset() {
        hideAt(null);
    }

    /** While this holds, Left and Right go on to the view around the board, until Up or Down shows the cursor. */
    public void yieldSideKeysWhile(BooleanSupplier condition) {
        yielding = condition;
    }

    public void whenAppearing(Runnable listener) {
        appearing = listener;
    }

    @Override
    public void focusGained(FocusEvent event) {
        point().ifPresent(point -> board.cursorMoved(null, point));
    }

    @Override
    public void focusLost(FocusEvent event) {
        point().ifPresent(board::repaint);
    }

    void showAt(Point point) {
        Point before = point().orElse(null);
        place = point;
        shown = true;
        if (before == null) {
            appearing.run();
        }
        if (!point.equals(before)) {
            board.cursorMoved(before, point);
        }
    }

    void hideAt(@Nullable Point point) {
        Point before = point().orElse(null);
        place = point;
        shown = false;
        if (before != null) {
            board.cursorMoved(before, null);
        }
    }

    /** A whole frame, where the other marks are corners and rings, in black and white to suit any palette. */
    void paint(Graphics graphics) {
        point().filter(point -> board.isFocusOwner()).ifPresent(point -> {
            Rectangle cell = board.boundsOf(point);
            float width = Math.max(2, cell.width / 16f);
            cell.grow(cell.width / 14, cell.height / 14);
            Shape frame = new RoundRectangle2D.Double(cell.x, cell.y, cell.width, cell.height, 5 * width, 5 * width);
            Canvas.draw(graphics, g -> {
                g.setColor(Color.BLACK);
                g.setStroke(new BasicStroke(2 * width));
                g.draw(frame);
                g.setColor(Color.WHITE);
                g.setStroke(new BasicStroke(width));
                g.draw(frame);
            });
        });
    }

    /** Steps as seen on the screen. */
    private void step(int right, int up) {
        Point from = point().orElse(null);
        if (from == null) {
            reveal();
            return;
        }
        int sign = isFlipped() ? -1 : 1;
        int file = from.file() + sign * right;
        int rank = from.rank() + sign * up;
        if (Point.exists(file, rank)) {
            showAt(new Point(file, rank));
        }
    }

    private boolean takesSideKeys() {
        return shown || !yielding.getAsBoolean();
    }

    private boolean isFlipped() {
        return board.scene().grid().flipped();
    }
}
