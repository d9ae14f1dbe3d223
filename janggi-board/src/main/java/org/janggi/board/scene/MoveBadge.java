package org.janggi.board.scene;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.janggi.engine.game.Notes;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Point;
import org.janggi.engine.session.Snapshot;
import org.janggi.ui.art.Grid;
import org.netbeans.api.visual.widget.Scene;

/** A move's mark, such as {@code ??}, as a coloured disc on the corner of the piece that moved. */
public record MoveBadge(Point point, int glyph) {
    /** In the order of {@link Notes#MOVE_MARKS}. They carry white signs on wood, so they do not follow the theme. */
    private static final List<Color> COLORS = Stream.of(0x1E8040, 0xD26A00, 0x0B7F86, 0xD32626, 0x2A6FD0, 0x2A6FD0)
            .map(Color::new)
            .toList();

    private static final double RADIUS = 0.23;
    private static final double OFFSET = 0.36;

    /** The badge of the move on view, if it has a mark. */
    public static Optional<MoveBadge> of(Snapshot snapshot) {
        Move last = snapshot.state().lastMove();
        return last == null
                ? Optional.empty()
                : snapshot.game().nodeAt(snapshot.cursor()).notes().glyphs().stream()
                        .filter(glyph -> glyph >= 1 && glyph <= Notes.MOVE_MARKS.size())
                        .findFirst()
                        .map(glyph -> new MoveBadge(last.to(), glyph));
    }

    DrawnWidget toWidget(Scene scene, Grid grid) {
        Point2D centre = grid.centre(point);
        double radius = grid.unit() * RADIUS;
        Ellipse2D disc = new Ellipse2D.Double(
                centre.getX() + grid.unit() * OFFSET - radius,
                centre.getY() - grid.unit() * OFFSET - radius,
                2 * radius,
                2 * radius);
        Rectangle bounds = disc.getBounds();
        bounds.grow(3, 3);
        return new DrawnWidget(scene, bounds, g -> paint(g, disc));
    }

    private void paint(Graphics2D g, Ellipse2D disc) {
        g.setColor(COLORS.get(glyph - 1));
        g.fill(disc);
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke((float) disc.getWidth() / 18));
        g.draw(disc);
        Font font = new Font(Font.SANS_SERIF, Font.BOLD, (int) (disc.getHeight() * 0.62));
        java.awt.Shape sign = font.createGlyphVector(g.getFontRenderContext(), Notes.MOVE_MARKS.get(glyph - 1))
                .getOutline();
        g.translate(
                disc.getCenterX() - sign.getBounds2D().getCenterX(),
                disc.getCenterY() - sign.getBounds2D().getCenterY());
        g.fill(sign);
    }
}
