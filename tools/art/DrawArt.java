import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/**
 * Draws the app's icons and its splash screen. It needs the Noto CJK fonts. From the root of
 * the checkout: {@code java tools/art/DrawArt.java}
 */
final class DrawArt {
    private static final Path STARTUP =
            Path.of("branding/src/main/nbm-branding/core/core.jar/org/netbeans/core/startup");
    private static final Path ABOUT = Path.of("desktop/janggi-shell/src/main/resources/org/janggi/shell/menu");
    private static final Color GREEN = new Color(0x0F6B45);
    private static final Color RED = new Color(0xB5221F);
    private static final String CHO = "\u695a";
    private static final String HAN = "\u6f22";

    public static void main(String[] args) throws IOException {
        // The platform fixes these names, and reads a PNG whatever its name ends in.
        save(icon(16), STARTUP.resolve("frame.gif"));
        save(icon(32), STARTUP.resolve("frame32.gif"));
        save(icon(48), STARTUP.resolve("frame48.gif"));
        save(icon(128), STARTUP.resolve("frame256.png"));
        // Every icon stays in memory while the app runs, so these three are smaller than their names.
        save(icon(192), STARTUP.resolve("frame512.png"));
        save(icon(256), STARTUP.resolve("frame1024.png"));
        save(splash(2), STARTUP.resolve("splash.gif"));
        save(splash(1), Path.of("application/src/main/app/launcher/splash.png"));
        save(icon(112), ABOUT.resolve("icon.png"));
        save(icon(224), ABOUT.resolve("icon-2x.png"));
    }

    private static BufferedImage icon(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        piece(smooth(image), size / 2.0, size * 0.485, size * 0.47, CHO, GREEN);
        return image;
    }

    /** At a scale of 2 it stays sharp on a dense screen. */
    private static BufferedImage splash(int scale) {
        BufferedImage image = new BufferedImage(480 * scale, 280 * scale, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = smooth(image);
        g.scale(scale, scale);
        g.setColor(new Color(0x1E2024));
        g.fillRect(0, 0, 480, 280);
        g.setColor(new Color(0xE0B872));
        g.fillRect(0, 0, 220, 280);
        g.setColor(new Color(0x5A3E1B));
        for (int line = 0; line < 3; line++) {
            g.draw(new Line2D.Double(30 + 80 * line, 60, 30 + 80 * line, 220));
            g.draw(new Line2D.Double(30, 60 + 80 * line, 190, 60 + 80 * line));
        }
        g.draw(new Line2D.Double(30, 60, 190, 220));
        g.draw(new Line2D.Double(30, 220, 190, 60));
        piece(g, 110, 60, 30, HAN, RED);
        piece(g, 110, 156, 54, CHO, GREEN);
        g.setColor(new Color(0xE8EAED));
        g.setFont(font("Noto Sans CJK KR", Font.BOLD, 50));
        g.drawString("Janggi", 262, 140);
        g.setColor(new Color(0xA6E22E));
        g.setFont(font("Noto Sans CJK KR", Font.PLAIN, 17));
        g.drawString("\uc7a5\uae30 \u00b7 Korean chess", 264, 178);
        return image;
    }

    private static void piece(Graphics2D canvas, double x, double y, double radius, String character, Color ink) {
        Graphics2D g = (Graphics2D) canvas.create();
        g.translate(x, y);
        g.scale(radius / 100, radius / 100);
        g.setColor(new Color(0x8F7A4F));
        g.fill(AffineTransform.getTranslateInstance(0, 7).createTransformedShape(octagon(100)));
        g.setPaint(new GradientPaint(0, -100, new Color(0xFFFBEF), 0, 100, new Color(0xEFE0BC)));
        g.fill(octagon(100));
        g.setColor(new Color(0xB9A678));
        g.setStroke(new BasicStroke(2.5f));
        g.draw(octagon(100));
        boolean tiny = radius < 20;
        g.setColor(ink);
        if (!tiny) {
            g.setStroke(new BasicStroke(1.5f));
            g.draw(octagon(86));
        }
        Shape glyph = font("Noto Serif CJK KR", Font.BOLD, tiny ? 156 : 126)
                .createGlyphVector(g.getFontRenderContext(), character)
                .getOutline();
        Rectangle2D bounds = glyph.getBounds2D();
        g.translate(-bounds.getCenterX(), -bounds.getCenterY());
        g.fill(glyph);
        g.draw(glyph);
    }

    /** A regular octagon about the origin, with its sides at that distance. */
    private static Shape octagon(double apothem) {
        double half = apothem * Math.tan(Math.PI / 8);
        Path2D path = new Path2D.Double();
        path.moveTo(-half, -apothem);
        for (int side = 1; side < 8; side++) {
            path.transform(AffineTransform.getRotateInstance(Math.PI / 4));
            path.lineTo(-half, -apothem);
        }
        path.closePath();
        return path;
    }

    private static Font font(String family, int style, int size) {
        Font font = new Font(family, style, size);
        if (!font.getFamily().equals(family)) {
            throw new IllegalStateException("The font " + family + " is not installed.");
        }
        return font;
    }

    private static Graphics2D smooth(BufferedImage image) {
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    private static void save(BufferedImage image, Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
    }
}
