package org.janggi.ui.art;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Side;

/** The pieces' faces as shapes, so that no CJK font is needed. Each is centred in an em of {@link #EM}. */
final class Glyphs {
    static final double EM = 1000;

    private static final Map<String, Map<Character, Shape>> FILES = new ConcurrentHashMap<>();

    private Glyphs() {}

    static Shape of(Piece piece, PieceFace face) {
        boolean cho = piece.side() == Side.CHO;
        // Its names among the Hanja, the Hangul and the pictures.
        String names = switch (piece.kind()) {
            case GENERAL -> cho ? "楚초K" : "漢한K";
            case CHARIOT -> "車차R";
            case CANNON -> "包포C";
            case HORSE -> "馬마H";
            case ELEPHANT -> "象상E";
            case GUARD -> "士사A";
            case SOLDIER -> cho ? "卒졸P" : "兵병P";
        };
        return switch (face) {
            case HANJA -> outline("glyphs.txt", names.charAt(0));
            case HANGUL -> outline("hangul.txt", names.charAt(1));
            case PICTURES -> outline("pictures.txt", names.charAt(2));
        };
    }

    private static Shape outline(String file, char name) {
        return Objects.requireNonNull(FILES.computeIfAbsent(file, Glyphs::load).get(name));
    }

    private static Map<Character, Shape> load(String file) {
        try (InputStream in = Objects.requireNonNull(Glyphs.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .collect(Collectors.toMap(line -> line.charAt(0), line -> parse(line.substring(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Shape parse(String commands) {
        Path2D.Float path = new Path2D.Float();
        StringTokenizer in = new StringTokenizer(commands);
        while (in.hasMoreTokens()) {
            switch (in.nextToken()) {
                case "M" -> path.moveTo(next(in), next(in));
                case "L" -> path.lineTo(next(in), next(in));
                case "Q" -> path.quadTo(next(in), next(in), next(in), next(in));
                case "C" -> path.curveTo(next(in), next(in), next(in), next(in), next(in), next(in));
                default -> path.closePath();
            }
        }
        return path;
    }

    private static float next(StringTokenizer in) {
        return Integer.parseInt(in.nextToken());
    }
}
