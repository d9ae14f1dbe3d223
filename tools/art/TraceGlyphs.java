import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Traces the pieces' characters from Noto Serif CJK, so that the board needs no such font. From the root of the
 * checkout: {@code java tools/art/TraceGlyphs.java}
 */
final class TraceGlyphs {
    private static final String FAMILY = "Noto Serif CJK KR";
    private static final String HANJA = "\u695a\u6f22\u58eb\u8eca\u5305\u99ac\u8c61\u5352\u5175";
    private static final String HANGUL = "\ucd08\ud55c\uc0ac\ucc28\ud3ec\ub9c8\uc0c1\uc878\ubcd1";
    private static final Path FOLDER = Path.of("desktop/janggi-ui/src/main/resources/org/janggi/ui/art");

    public static void main(String[] args) throws IOException {
        Font font = new Font(FAMILY, Font.BOLD, 1000);
        if (!font.getFamily().equals(FAMILY)) {
            throw new IllegalStateException("The font " + FAMILY + " is not installed.");
        }
        Files.writeString(FOLDER.resolve("glyphs.txt"), trace(font, HANJA));
        Files.writeString(FOLDER.resolve("hangul.txt"), trace(font, HANGUL));
    }

    private static String trace(Font font, String characters) {
        StringBuilder text = new StringBuilder("# Outlines from Noto Serif CJK KR Bold; see glyphs-licence.txt.\n");
        for (char character : characters.toCharArray()) {
            Shape outline = font.createGlyphVector(new FontRenderContext(null, true, true), new char[] {character})
                    .getOutline();
            text.append(character).append(describe(outline)).append('\n');
        }
        return text.toString();
    }

    /** The outline about its own centre, as SVG's M, L, Q, C and Z commands. */
    private static String describe(Shape outline) {
        Rectangle2D bounds = outline.getBounds2D();
        AffineTransform centring = AffineTransform.getTranslateInstance(-bounds.getCenterX(), -bounds.getCenterY());
        StringBuilder path = new StringBuilder();
        double[] values = new double[6];
        for (PathIterator segments = outline.getPathIterator(centring); !segments.isDone(); segments.next()) {
            int type = segments.currentSegment(values);
            path.append(' ').append("MLQCZ".charAt(type));
            for (int i = 0; i < new int[] {2, 2, 4, 6, 0}[type]; i++) {
                path.append(' ').append(Math.round(values[i]));
            }
        }
        return path.toString();
    }
}
