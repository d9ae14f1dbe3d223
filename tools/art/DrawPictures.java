import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/**
 * Draws the picture pieces: silhouettes about the origin, sized to the octagon, with no gap so fine that it closes on a
 * small board. From the root of the checkout: {@code java tools/art/DrawPictures.java}
 */
final class DrawPictures {
    private static final Path OUTPUT = Path.of("desktop/janggi-ui/src/main/resources/org/janggi/ui/art/pictures.txt");
    private static final AffineTransform FILLING = AffineTransform.getScaleInstance(1.07, 1.07);

    public static void main(String[] args) throws IOException {
        Files.writeString(
                OUTPUT,
                "# Written by tools/art/DrawPictures.java.\n" + describe('K', crown()) + describe('R', wheel())
                        + describe('C', cannon()) + describe('H', horse()) + describe('E', elephant())
                        + describe('A', shield()) + describe('P', pawn()));
    }

    private static Area crown() {
        Area crown = join(
                path("M -330 190 L -440 -210 Q -310 -50 -195 -30 Q -70 -130 0 -380 Q 70 -130 195 -30"
                        + " Q 310 -50 440 -210 L 330 190 Z"),
                disc(0, -400, 78),
                disc(-432, -232, 66),
                disc(432, -232, 66),
                line("M -285 305 L 285 305", 115));
        return cut(crown, path("M 0 -70 L 66 30 L 0 130 L -66 30 Z"));
    }

    private static Area wheel() {
        Area wheel = join(cut(disc(0, 0, 500), disc(0, 0, 385)), disc(0, 0, 150));
        for (int spoke = 0; spoke < 4; spoke++) {
            wheel.add(turn(line("M -430 0 L 430 0", 66), 45 * spoke));
        }
        return cut(wheel, disc(0, 0, 58));
    }

    private static Area cannon() {
        Area barrel = join(
                path("M -270 -250 L 400 -190 L 400 -20 L -270 40 C -470 50 -470 -260 -270 -250 Z"),
                line("M 440 -195 L 440 -15", 84),
                disc(-462, -105, 54));
        cut(barrel, line("M 372 -260 L 372 50", 30));
        Area gun = cut(turn(barrel, -24), disc(30, 190, 280));
        Area carriage = join(disc(30, 190, 238), line("M -90 250 Q -210 375 -340 380", 96));
        return join(gun, cut(carriage, disc(30, 190, 148)), disc(30, 190, 76));
    }

    private static Area horse() {
        Area head = path("M -235 440 C -235 260 -60 190 -30 10 C -90 60 -170 60 -225 95 C -270 125 -280 185 -345 180"
                + " C -410 172 -480 120 -465 45 C -420 -50 -330 -150 -285 -250 C -265 -295 -225 -325 -185 -345"
                + " L -190 -500 C -130 -475 -85 -440 -55 -392 C 260 -400 420 -130 365 440 Z");
        return cut(head, disc(-195, -185, 44), disc(-385, 60, 24), line("M 30 -275 C 190 -220 260 -20 245 330", 40));
    }

    private static Area elephant() {
        Area body = join(
                path("M -90 -290 C 60 -345 330 -340 420 -170 C 465 -80 440 40 415 120 L 415 350 L 245 350 L 235 160"
                        + " Q 140 185 50 165 L 40 350 L -130 350 L -140 70 L -300 20 C -430 -60 -440 -300 -270 -345"
                        + " Q -170 -365 -90 -290 Z"),
                line("M -330 -170 C -375 -60 -365 60 -355 150", 140),
                line("M -350 120 C -340 290 -470 300 -490 190", 96),
                line("M 410 -140 Q 500 -80 500 60", 40));
        return cut(
                body,
                disc(-295, -180, 36),
                line("M -130 -275 C 60 -310 90 -80 -10 -10 C -80 35 -150 -10 -175 -75", 42));
    }

    private static Area shield() {
        Area shield = path("M 0 -480 Q 180 -360 385 -355 C 410 40 300 340 0 510 C -300 340 -410 40 -385 -355"
                + " Q -180 -360 0 -480 Z");
        return cut(shield, path("M 0 -345 Q 130 -272 276 -253 C 275 20 200 240 0 378 Z"));
    }

    private static Area pawn() {
        return join(
                disc(0, -305, 180),
                line("M -165 -80 L 165 -80", 95),
                path("M -95 -160 L 95 -160 C 85 90 130 220 250 320 L -250 320 C -130 220 -85 90 -95 -160 Z"),
                line("M -255 370 L 255 370", 130));
    }

    private static Area disc(double x, double y, double radius) {
        return new Area(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    private static Area line(String commands, float width) {
        return new Area(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                .createStrokedShape(parse(commands)));
    }

    private static Area path(String commands) {
        return new Area(parse(commands));
    }

    private static Area turn(Area area, double degrees) {
        return area.createTransformedArea(AffineTransform.getRotateInstance(Math.toRadians(degrees)));
    }

    private static Area join(Area whole, Area... parts) {
        for (Area part : parts) {
            whole.add(part);
        }
        return whole;
    }

    private static Area cut(Area whole, Area... holes) {
        for (Area hole : holes) {
            whole.subtract(hole);
        }
        return whole;
    }

    private static Shape parse(String commands) {
        Path2D path = new Path2D.Double();
        Scanner in = new Scanner(commands);
        while (in.hasNext()) {
            switch (in.next()) {
                case "M" -> path.moveTo(in.nextInt(), in.nextInt());
                case "L" -> path.lineTo(in.nextInt(), in.nextInt());
                case "Q" -> path.quadTo(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt());
                case "C" ->
                    path.curveTo(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt());
                default -> path.closePath();
            }
        }
        return path;
    }

    private static String describe(char name, Shape outline) {
        StringBuilder text = new StringBuilder().append(name);
        double[] values = new double[6];
        for (PathIterator segments = outline.getPathIterator(FILLING); !segments.isDone(); segments.next()) {
            int type = segments.currentSegment(values);
            text.append(' ').append("MLQCZ".charAt(type));
            for (int i = 0; i < new int[] {2, 2, 4, 6, 0}[type]; i++) {
                text.append(' ').append(Math.round(values[i]));
            }
        }
        return text.append('\n').toString();
    }
}
