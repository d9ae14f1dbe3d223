package org.janggi.board.art;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Side;

/** The pieces' characters as shapes, so that no CJK font is needed. Each is centred in an em of {@link #EM}. */
final class Glyphs {
    static final double EM = 1000;

    private static final Map<Character, Shape> OUTLINES = load();

    private Glyphs() {}

    static Shape of(Piece piece) {
        boolean cho = piece.side() == Side.CHO;
        char hanja = switch (piece.kind()) {
            case GENERAL -> cho ? '楚' : '漢';
            case CHARIOT -> '車';
            case CANNON -> '包';
            case HORSE -> '馬';
            case ELEPHANT -> '象';
            case GUARD -> '士';
            case SOLDIER -> cho ? '卒' : '兵';
        };
        return Objects.requireNonNull(OUTLINES.get(hanja));
    }

    private static Map<Character, Shape> load() {
        try (InputStream in = Objects.requireNonNull(Glyphs.class.getResourceAsStream("glyphs.txt"))) {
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
