package org.janggi.board.looks;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.stream.Stream;
import javax.swing.JLabel;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.art.PieceArt;
import org.janggi.ui.controls.Ui;
import org.openide.util.NbBundle.Messages;

/** Both sides' pieces as they are drawn now, on wood, over their names. */
@Messages("preview=The pieces as they look now")
final class PiecesPreview extends JLabel {
    private static final Color WOOD = new Color(0xE0B672);
    private static final Color INK = new Color(0x3A250C);
    private static final int CELL = 52;
    private static final int PADDING = 6;

    PiecesPreview() {
        setName("settings.preview");
        Ui.styled(this, "font: -1");
        getAccessibleContext().setAccessibleName(Bundle.preview());
    }

    @Override
    public Dimension getPreferredSize() {
        FontMetrics metrics = getFontMetrics(getFont());
        int column = Stream.of(PieceKind.values())
                .mapToInt(kind -> metrics.stringWidth(Names.of(kind)) + PADDING)
                .reduce(CELL + PADDING, Math::max);
        return new Dimension(
                PieceKind.values().length * column + 2 * PADDING, 2 * CELL + metrics.getHeight() + 3 * PADDING);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Canvas.draw(graphics, g -> {
            g.setColor(WOOD);
            g.fillRoundRect(0, 0, getWidth(), getHeight(), 14, 14);
            double column = (getWidth() - 2.0 * PADDING) / PieceKind.values().length;
            double x = PADDING + column / 2;
            for (PieceKind kind : PieceKind.values()) {
                paintKind(g, kind, x);
                x += column;
            }
        });
    }

    private void paintKind(Graphics2D g, PieceKind kind, double x) {
        double radius = CELL * 0.9 * PieceArt.relativeRadius(kind);
        PieceArt.paint(g, new Piece(Side.HAN, kind), x, PADDING + CELL * 0.5, radius, false);
        PieceArt.paint(g, new Piece(Side.CHO, kind), x, PADDING + CELL * 1.5, radius, false);
        FontMetrics metrics = g.getFontMetrics();
        String name = Names.of(kind);
        g.setColor(INK);
        g.drawString(name, (int) x - metrics.stringWidth(name) / 2, getHeight() - PADDING - metrics.getDescent());
    }
}
