package org.janggi.board.cards;

import java.awt.Dimension;
import java.awt.Graphics;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import org.janggi.board.art.PiecesIcon;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.openide.util.NbBundle.Messages;

/** The pieces that a side has taken, in two rows with room for a whole army. */
@Messages({"# {0} - pieces", "captured=Captured: {0}"})
final class CapturedPieces extends JLabel {
    private static final int PER_ROW = 8;
    private static final int LARGEST = 30;

    private List<Piece> pieces = List.of();

    void setPieces(List<Piece> captured) {
        if (!captured.equals(pieces)) {
            pieces = captured;
            String names = pieces.stream().map(piece -> Names.of(piece.kind())).collect(Collectors.joining(", "));
            getAccessibleContext().setAccessibleName(pieces.isEmpty() ? "" : Bundle.captured(names));
            repaint();
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(getWidth(), 2 * pieceSize());
    }

    @Override
    protected void paintComponent(Graphics g) {
        int size = pieceSize();
        for (int i = 0; i < pieces.size(); i++) {
            PiecesIcon.of(pieces.get(i), size).paintIcon(this, g, i % PER_ROW * size, i / PER_ROW * size);
        }
    }

    private int pieceSize() {
        return Math.max(1, Math.min(LARGEST, getWidth() / PER_ROW));
    }
}
