package org.janggi.history.moves;

import org.janggi.ui.controls.Ui;

import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.CellRendererPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import org.janggi.history.moves.Outline.Comment;
import org.janggi.history.moves.Outline.Place;
import org.janggi.history.moves.Outline.Row;

/** What spans a whole row of the table: a variation's band, with a bar for each level, and a comment's wrapped text. */
final class RowPainter {
    private static final int INDENT = 6;
    private static final int DEEPEST_INDENT = 4;
    /** The Notes window shows the rest. */
    private static final int LONGEST_COMMENT = 280;

    private static final int MOST_LINES = 8;

    private final JTable table;
    private final CellRendererPane pane = new CellRendererPane();
    private final JTextArea text = new JTextArea();

    RowPainter(JTable table) {
        this.table = table;
        table.add(pane);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setOpaque(false);
        text.setBorder(BorderFactory.createEmptyBorder(2, 0, 4, 8));
    }

    int heightOf(Comment comment) {
        prepare(comment);
        return text.getPreferredSize().height;
    }

    void paint(Graphics g, Row row, Rectangle area) {
        Place first = row.first();
        int levels = Math.min(DEEPEST_INDENT, first.level());
        boolean opensLine = first.choice() > 0 && row instanceof Outline.Pair;
        int gap = opensLine ? 3 : 0;
        if (levels > 0) {
            g.setColor(Ui.color("background"));
            g.fillRect(INDENT, area.y + gap, table.getWidth(), area.height - gap);
        }
        g.setColor(Ui.color("muted"));
        for (int level = 1; level <= levels; level++) {
            int top = level == levels ? gap : 0;
            g.fillRect(level * INDENT, area.y + top, 2, area.height - top);
        }
        if (row instanceof Comment comment) {
            prepare(comment);
            pane.paintComponent(g, text, table, left(comment), area.y, text.getWidth(), area.height, true);
        }
    }

    private void prepare(Comment comment) {
        String whole = comment.text();
        String cut = String.join(
                "\n",
                whole.substring(0, Math.min(whole.length(), LONGEST_COMMENT))
                        .lines()
                        .limit(MOST_LINES)
                        .toList());
        text.setFont(table.getFont().deriveFont(table.getFont().getSize2D() - 1));
        text.setForeground(Ui.color("accentText"));
        text.setText(cut.length() < whole.length() ? cut + "…" : cut);
        text.setSize(Math.max(100, table.getWidth() - left(comment)), Short.MAX_VALUE);
    }

    private static int left(Comment comment) {
        return (Math.min(DEEPEST_INDENT, comment.first().level()) + 2) * INDENT;
    }
}
