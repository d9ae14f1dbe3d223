package org.janggi.ui.art;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import org.janggi.engine.rules.Point;
import org.janggi.engine.text.Notation;
import org.jspecify.annotations.Nullable;

/** The empty board: wood, lines and labels. It is rendered again only when its size or look changes. */
public final class Surface {
    private static final Color LINE = new Color(0x4A3012);
    private static final Color LABEL = new Color(0x5F411A);

    private record Key(Grid grid, @Nullable Notation labels, double scale) {}

    private @Nullable Key key;
    private @Nullable BufferedImage image;

    public static Shape outline(Grid grid, double inset) {
        double arc = grid.unit() * 0.28;
        return new RoundRectangle2D.Double(inset, inset, grid.width() - 2 * inset, grid.height() - 2 * inset, arc, arc);
    }

    public void paint(Graphics2D g, Grid grid, @Nullable Notation labels) {
        Key wanted = new Key(grid, labels, Canvas.scaleOf(g));
        if (image == null || !wanted.equals(key)) {
            key = wanted;
            image = render(wanted);
        }
        Canvas.copy(g, image, 0, 0);
    }

    private static BufferedImage render(Key key) {
        Grid grid = key.grid();
        return Canvas.image(
                (int) Math.ceil(grid.width() * key.scale()), (int) Math.ceil(grid.height() * key.scale()), g -> {
                    g.scale(key.scale(), key.scale());
                    g.fill(outline(grid, 0));
                    g.setComposite(AlphaComposite.SrcIn);
                    g.drawImage(Wood.PLANK, 0, 0, grid.width(), grid.height(), null);
                    g.setComposite(AlphaComposite.SrcOver);
                    g.setColor(new Color(90, 55, 10, 70));
                    g.draw(outline(grid, 0.5));
                    // On a thumbnail a whole pixel of ink would outweigh the pieces.
                    g.setColor(isSmall(grid, key.scale()) ? Canvas.faded(LINE, 0.45) : LINE);
                    drawLines(g, grid, key.scale());
                    if (key.labels() != null) {
                        g.setColor(LABEL);
                        drawLabels(g, grid, key.labels(), 0.2, 0.17);
                    }
                });
    }

    private static boolean isSmall(Grid grid, double scale) {
        return grid.unit() * scale < 24;
    }

    static void drawLines(Graphics2D g, Grid grid, double scale) {
        int lastFile = Point.FILES - 1;
        int lastRank = Point.RANKS - 1;
        long thin = Math.max(1, Math.round(grid.unit() * scale / 52));
        long thick = Math.max(isSmall(grid, scale) ? 1 : 2, Math.round(grid.unit() * scale / 26));
        for (int file = 0; file <= lastFile; file++) {
            line(g, grid, new Point(file, 0), new Point(file, lastRank), file % lastFile == 0 ? thick : thin, scale);
        }
        for (int rank = 0; rank <= lastRank; rank++) {
            line(g, grid, new Point(0, rank), new Point(lastFile, rank), rank % lastRank == 0 ? thick : thin, scale);
        }
        for (int rank : new int[] {0, lastRank - 2}) {
            line(g, grid, new Point(3, rank), new Point(5, rank + 2), thin, scale);
            line(g, grid, new Point(5, rank), new Point(3, rank + 2), thin, scale);
        }
    }

    /** A line a whole number of pixels wide, placed so that it covers whole pixels. */
    private static void line(Graphics2D g, Grid grid, Point from, Point to, long pixels, double scale) {
        g.setStroke(new BasicStroke((float) (pixels / scale)));
        g.draw(new Line2D.Double(snap(grid.centre(from), pixels, scale), snap(grid.centre(to), pixels, scale)));
    }

    private static Point2D snap(Point2D place, long pixels, double scale) {
        double shift = pixels % 2 / 2.0;
        return new Point2D.Double(
                (Math.rint(place.getX() * scale) + shift) / scale, (Math.rint(place.getY() * scale) + shift) / scale);
    }

    /** The size of the letters and their distance from the edge are in units of the grid. */
    static void drawLabels(Graphics2D g, Grid grid, Notation notation, double size, double distance) {
        double inset = grid.unit() * distance;
        g.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 1).deriveFont((float) Math.max(8, grid.unit() * size)));
        for (int file = 0; file < Point.FILES; file++) {
            double x = grid.centre(new Point(file, 0)).getX();
            label(g, notation.fileLabel(file), x, grid.height() - inset * 0.9);
        }
        for (int rank = 0; rank < Point.RANKS; rank++) {
            label(
                    g,
                    notation.rankLabel(rank),
                    inset * 1.1,
                    grid.centre(new Point(0, rank)).getY());
        }
    }

    private static void label(Graphics2D g, String text, double x, double y) {
        Rectangle2D bounds = g.getFontMetrics().getStringBounds(text, g);
        g.drawString(text, (float) (x - bounds.getCenterX()), (float) (y - bounds.getCenterY()));
    }
}
