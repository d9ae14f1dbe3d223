package org.janggi.board.cards;

import java.awt.Dimension;
import java.awt.Graphics;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.ui.art.PiecesIcon;
import org.openide.util.NbBundle.Messages;

/** The pieces that a side has taken, with room for a whole army: in two rows, or overlapping in one. */
@Messages({"# {0} - pieces", "captured=Captured: {0}"})
final class CapturedPieces extends JLabel {
    private static final int PER_ROW = 8;
    private static final int LARGEST = 30;

    private List<Piece> pieces = List.of();
    private boolean compact;

    void setCompact(boolean wanted) {
        compact = wanted;
        invalidate();
    }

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
        return new Dimension(getWidth(), (compact ? 1 : 2) * pieceSize());
    }

    @Override
    protected void paintComponent(Graphics g) {
        int size = pieceSize();
        int perRow = compact ? Math.max(PER_ROW, pieces.size()) : PER_ROW;
        int step = (PER_ROW - 1) * size / (perRow - 1);
        // Backwards, so that the most valuable lie on top.
        for (int i = pieces.size() - 1; i >= 0; i--) {
            PiecesIcon.of(pieces.get(i), size).paintIcon(this, g, i % perRow * step, i / perRow * size);
        }
    }

    private int pieceSize() {
        return Math.max(1, Math.min(LARGEST, getWidth() / PER_ROW));
    }
}
