package org.janggi.history.moves;

import org.janggi.ui.controls.Ui;

import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.table.TableCellRenderer;
import org.jspecify.annotations.Nullable;

/** A heading, a turn's number or a move. It is clear, so that the band of a variation shows through. */
final class MoveCell extends JLabel implements TableCellRenderer {
    private final MoveRows rows;
    private boolean current;
    private boolean blank;

    MoveCell(MoveRows rows) {
        this.rows = rows;
        putClientProperty("html.disable", true);
        setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 6));
    }

    @Override
    public Component getTableCellRendererComponent(
            JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int column) {
        boolean heading = row < 0;
        boolean turn = column == MoveRows.TURN_COLUMN;
        Font font = table.getFont();
        current = selected && !heading;
        // The table paints a comment across its row; the text is here for a screen reader.
        blank = !heading && rows.row(row) instanceof Outline.Comment;
        setText(value == null ? "" : value.toString());
        setHorizontalAlignment(turn ? RIGHT : LEFT);
        if (heading) {
            setFont(font.deriveFont(Font.BOLD));
            setForeground(Ui.color(column == MoveRows.CHO_COLUMN ? "cho" : "han"));
        } else {
            setFont(rows.row(row).first().level() > 0 ? font.deriveFont(font.getSize2D() - 1) : font);
            setForeground(Ui.color(turn ? "muted" : "text"));
        }
        if (!blank) {
            shrinkInto(table.getColumnModel().getColumn(column).getWidth());
        }
        return this;
    }

    @Override
    protected void paintComponent(Graphics g) {
        if (current) {
            ((Graphics2D) g).setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setColor(Ui.color("selection"));
            g.fillRoundRect(0, 1, getWidth() - 4, getHeight() - 2, 10, 10);
        }
        if (!blank) {
            super.paintComponent(g);
        }
    }

    /** A move cut short would be another move, so a long one is set a little smaller. */
    private void shrinkInto(int width) {
        float smallest = getFont().getSize2D() * 0.7f;
        int room = width - getInsets().left - getInsets().right;
        while (getFontMetrics(getFont()).stringWidth(getText()) > room
                && getFont().getSize2D() > smallest) {
            setFont(getFont().deriveFont(getFont().getSize2D() - 1));
        }
    }
}
