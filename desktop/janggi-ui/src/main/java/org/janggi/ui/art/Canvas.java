package org.janggi.ui.art;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Smooth drawing, and images that match the screen's own pixels at any scale. */
public final class Canvas {
    private Canvas() {}

    /** Draws on an antialiased copy of the graphics. */
    public static void draw(Graphics graphics, Consumer<Graphics2D> drawing) {
        Graphics2D g = (Graphics2D) graphics.create();
        try {
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            drawing.accept(g);
        } finally {
            g.dispose();
        }
    }

    public static BufferedImage image(int width, int height, Consumer<Graphics2D> drawing) {
        BufferedImage image =
                new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        draw(g, drawing);
        g.dispose();
        return image;
    }

    public static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(255 * opacity));
    }

    /** The screen's pixels for each unit of the graphics. */
    public static double scaleOf(Graphics2D g) {
        return Math.abs(g.getTransform().getScaleX());
    }

    /** Copies an image made at {@link #scaleOf} pixel for pixel, with its corner at the given place. */
    public static void copy(Graphics2D g, BufferedImage image, double x, double y) {
        AffineTransform saved = g.getTransform();
        double left = Math.rint(x * saved.getScaleX() + saved.getTranslateX());
        double top = Math.rint(y * saved.getScaleY() + saved.getTranslateY());
        // The signs keep a half turn, as on a card that faces the other player.
        g.setTransform(
                new AffineTransform(Math.signum(saved.getScaleX()), 0, 0, Math.signum(saved.getScaleY()), left, top));
        g.drawImage(image, 0, 0, null);
        g.setTransform(saved);
    }
}
