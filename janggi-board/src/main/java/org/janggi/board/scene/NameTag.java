package org.janggi.board.scene;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.UIManager;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.art.PieceArt;

/** A piece's name on its lower edge, for someone who reads no Hanja. */
final class NameTag {
    /** How much further than the piece the tag may reach. */
    static final double REACH = 1.5;

    private static final Color PAPER = new Color(38, 26, 12, 225);

    // In units of the grid.
    private static final double TEXT_SIZE = 0.2;
    private static final double HEIGHT = 0.27;
    private static final double TOP = 0.27;

    private NameTag() {}

    /** Draws it for a piece whose centre is at the origin. */
    static void paint(Graphics2D graphics, Piece piece, double radius) {
        double unit = radius / PieceArt.relativeRadius(piece.kind());
        String name = Names.kindOf(piece);
        Canvas.draw(graphics, g -> {
            g.setFont(UIManager.getFont("Label.font").deriveFont(Font.BOLD, (float) (unit * TEXT_SIZE)));
            Rectangle2D ink = g.getFont()
                    .createGlyphVector(g.getFontRenderContext(), name)
                    .getVisualBounds();
            double height = unit * HEIGHT;
            double width = ink.getWidth() + height / 2;
            double top = unit * TOP;
            g.setColor(PAPER);
            g.fill(new RoundRectangle2D.Double(-width / 2, top, width, height, height / 2, height / 2));
            g.setColor(Color.WHITE);
            g.drawString(name, (float) -ink.getCenterX(), (float) (top + height * 0.76));
        });
    }
}
