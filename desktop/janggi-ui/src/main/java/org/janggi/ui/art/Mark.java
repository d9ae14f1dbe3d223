package org.janggi.ui.art;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** A sign on one point of the board.  */
public enum Mark {
    CHECK,
    BIKJANG,
    LAST_MOVE,
    SELECTED,
    DESTINATION,
    CAPTURE,
    REFUSED;

    /** How far a mark reaches from its point, in units of the grid. */
    public static final double REACH = 0.95;

    private static final Color PALE = new Color(255, 250, 230, 190);
    private static final Color EDGE = new Color(52, 36, 6, 200);

    private static final ImageCache<Sprite> SPRITES =
            new ImageCache<>(40, sprite -> sprite.mark().render(sprite));

    private record Sprite(Mark mark, double pixelsPerUnit, double pieceRadius, BoardColors colors) {}

    public boolean liesUnderPieces() {
        return this == CHECK || this == BIKJANG;
    }

    /**
     * Draws the mark about the origin.
     *
     * @param pieceRadius that of the piece on the point, or of a middle-sized one, in units
     */
    public void paint(Graphics2D graphics, double unit, double pieceRadius) {
        double scale = Canvas.scaleOf(graphics);
        BufferedImage image = SPRITES.get(
                new Sprite(this, unit * scale, pieceRadius, Appearance.current().colors()));
        double half = image.getWidth() / 2.0 / scale;
        Canvas.copy(graphics, image, -half, -half);
    }

    private BufferedImage render(Sprite sprite) {
        BoardColors colors = sprite.colors();
        Color color = colors.mark(this);
        double pieceRadius = sprite.pieceRadius();
        int half = (int) Math.ceil(sprite.pixelsPerUnit() * REACH);
        return Canvas.image(2 * half, 2 * half, g -> {
            g.translate(half, half);
            g.scale(sprite.pixelsPerUnit(), sprite.pixelsPerUnit());
            switch (this) {
                case CHECK, BIKJANG -> glow(g, color);
                case LAST_MOVE -> outlined(g, corners(pieceRadius + 0.05), color, 0.068f);
                case SELECTED -> outlined(g, corners(pieceRadius + 0.06), color, 0.075f);
                case DESTINATION -> {
                    g.setColor(PALE);
                    g.fill(circle(0.155));
                    g.setColor(color);
                    g.fill(circle(0.125));
                }
                case CAPTURE -> stroke(g, circle(pieceRadius + 0.09), color, 0.075f);
                case REFUSED -> stroke(g, circle(pieceRadius + 0.03), color, 0.09f);
            }
            if (colors == BoardColors.COLOR_BLIND) {
                setApart(g, color, pieceRadius);
            }
        });
    }

    /** Of two marks with one shape, the more pressing gets rays, a whole frame or a stroke through it. */
    private void setApart(Graphics2D g, Color color, double pieceRadius) {
        if (this == CHECK) {
            for (int ray = 0; ray < 16; ray++) {
                stroke(g, new Line2D.Double(pieceRadius + 0.1, 0, pieceRadius + 0.25, 0), Color.WHITE, 0.06f);
                g.rotate(Math.PI / 8);
            }
        } else if (this == SELECTED) {
            double half = pieceRadius + 0.06;
            outlined(g, new Rectangle2D.Double(-half, -half, 2 * half, 2 * half), color, 0.075f);
        } else if (this == REFUSED) {
            double reach = pieceRadius * 0.72;
            stroke(g, new Line2D.Double(-reach, -reach, reach, reach), color, 0.09f);
        }
    }

    private static void glow(Graphics2D g, Color color) {
        Color[] colors = {color, Canvas.faded(color, 0.85), Canvas.faded(color, 0.3), Canvas.faded(color, 0)};
        g.setPaint(new RadialGradientPaint(0, 0, (float) REACH, new float[] {0, 0.58f, 0.8f, 1}, colors));
        g.fill(circle(REACH));
    }

    private static void outlined(Graphics2D g, Shape shape, Color color, float width) {
        stroke(g, shape, EDGE, width + 0.035f);
        stroke(g, shape, color, width);
    }

    private static void stroke(Graphics2D g, Shape shape, Color color, float width) {
        g.setColor(color);
        g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    private static Shape corners(double half) {
        double arm = 0.17;
        Path2D path = new Path2D.Double();
        for (int x = -1; x <= 1; x += 2) {
            for (int y = -1; y <= 1; y += 2) {
                path.moveTo(x * (half - arm), y * half);
                path.lineTo(x * half, y * half);
                path.lineTo(x * half, y * (half - arm));
            }
        }
        return path;
    }

    private static Shape circle(double radius) {
        return new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius);
    }
}
