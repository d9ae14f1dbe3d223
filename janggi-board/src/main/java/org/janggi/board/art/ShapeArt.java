package org.janggi.board.art;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import org.janggi.engine.game.Shape;

/** Draws arrows and circles, whoever made them. A pale edge keeps them clear on wood and on pieces alike. */
public final class ShapeArt {
    private static final Color EDGE = new Color(255, 252, 240, 170);
    private static final double OPACITY = 0.82;

    // In units of the grid.
    private static final double RING_RADIUS = 0.57;
    private static final double RING_WIDTH = 0.11;
    private static final double TAIL_GAP = 0.26;
    private static final double HALF_SHAFT = 0.085;
    private static final double HALF_HEAD = 0.24;
    private static final double HEAD_LENGTH = 0.42;

    private ShapeArt() {}

    public static void paint(Graphics2D graphics, Grid grid, Shape shape) {
        java.awt.Shape outline = outline(grid, shape);
        Canvas.draw(graphics, g -> {
            g.setColor(Canvas.faded(color(shape.tint()), OPACITY));
            g.fill(outline);
            g.setColor(EDGE);
            g.setStroke(new BasicStroke((float) (grid.unit() / 60), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(outline);
        });
    }

    /** All that {@link #paint} touches. */
    public static Rectangle bounds(Grid grid, Shape shape) {
        Rectangle bounds = outline(grid, shape).getBounds();
        int edge = 2 + (int) (grid.unit() / 60);
        bounds.grow(edge, edge);
        return bounds;
    }

    private static Color color(Shape.Tint tint) {
        return new Color(
                switch (tint) {
                    case GREEN -> 0x14803A;
                    case RED -> 0xD01C1C;
                    case BLUE -> 0x1558D6;
                    case YELLOW -> 0xFFD500;
                });
    }

    private static java.awt.Shape outline(Grid grid, Shape shape) {
        Point2D from = grid.centre(shape.from());
        Point2D to = grid.centre(shape.to());
        AffineTransform placing = AffineTransform.getTranslateInstance(from.getX(), from.getY());
        placing.rotate(to.getX() - from.getX(), to.getY() - from.getY());
        placing.scale(grid.unit(), grid.unit());
        return placing.createTransformedShape(
                shape.isCircle() ? ring() : arrow(from.distance(to) / Math.max(1, grid.unit())));
    }

    private static java.awt.Shape ring() {
        Path2D ring = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (double radius : new double[] {RING_RADIUS, RING_RADIUS - RING_WIDTH}) {
            ring.append(new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius), false);
        }
        return ring;
    }

    private static Path2D arrow(double length) {
        double neck = length - HEAD_LENGTH;
        Path2D path = new Path2D.Double();
        path.moveTo(TAIL_GAP, -HALF_SHAFT);
        path.lineTo(neck, -HALF_SHAFT);
        path.lineTo(neck, -HALF_HEAD);
        path.lineTo(length, 0);
        path.lineTo(neck, HALF_HEAD);
        path.lineTo(neck, HALF_SHAFT);
        path.lineTo(TAIL_GAP, HALF_SHAFT);
        path.closePath();
        return path;
    }
}
