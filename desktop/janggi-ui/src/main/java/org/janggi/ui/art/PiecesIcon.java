package org.janggi.ui.art;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import javax.swing.Icon;
import org.janggi.engine.rules.Piece;

/** A row of pieces of one size, each in a square of {@code size}. */
public record PiecesIcon(List<Piece> pieces, int size) implements Icon {

    public static PiecesIcon of(Piece piece, int size) {
        return new PiecesIcon(List.of(piece), size);
    }

    @Override
    public void paintIcon(Component component, Graphics g, int x, int y) {
        for (int i = 0; i < pieces.size(); i++) {
            PieceArt.paint((Graphics2D) g, pieces.get(i), x + size * (i + 0.5), y + size * 0.47, size * 0.45, false);
        }
    }

    @Override
    public int getIconWidth() {
        return size * pieces.size();
    }

    @Override
    public int getIconHeight() {
        return size;
    }
}
