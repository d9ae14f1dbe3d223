package org.janggi.library.explorer;

import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.text.NumberFormat;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.table.TableCellRenderer;
import org.janggi.library.store.Exploration;
import org.janggi.library.ui.Styles;
import org.jspecify.annotations.Nullable;

/** A move's results as shares of a bar: Cho's wins, draws, Han's wins. What stays empty is unfinished. */
final class ResultBar extends JLabel implements TableCellRenderer {
    private static final int MARGIN = 5;
    private static final int GAP = 2;

    private final ContinuationRows rows;
    private int row;

    ResultBar(ContinuationRows rows) {
        this.rows = rows;
    }

    @Override
    public Component getTableCellRendererComponent(
            JTable table, @Nullable Object value, boolean selected, boolean focused, int index, int column) {
        row = index;
        setText(String.valueOf(value));
        setToolTipText(getText());
        setBackground(selected ? table.getSelectionBackground() : table.getBackground());
        setFont(table.getFont().deriveFont(table.getFont().getSize2D() - 2));
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(getBackground());
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        int width = getWidth() - 2 * MARGIN;
        g.setColor(Styles.color("line"));
        g.fillRect(MARGIN, MARGIN, width, getHeight() - 2 * MARGIN);
        Exploration.Continuation move = rows.at(row);
        int[] counts = {move.choWins(), move.draws(), move.hanWins()};
        String[] colors = {"cho", "muted", "han"};
        double before = 0;
        for (int i = 0; i < counts.length; i++) {
            double share = (double) counts[i] / move.games();
            int left = (int) Math.round(before * width);
            before += share;
            paintShare(g, MARGIN + left, (int) Math.round(before * width) - left, share, colors[i]);
        }
        g.dispose();
    }

    private void paintShare(Graphics2D g, int left, int width, double share, String color) {
        g.setColor(Styles.color(color));
        // A gap parts the shares for those who cannot tell their colours apart.
        g.fillRect(left, MARGIN, width > 2 * GAP ? width - GAP : width, getHeight() - 2 * MARGIN);
        String percent = NumberFormat.getPercentInstance().format(share);
        FontMetrics metrics = g.getFontMetrics();
        int spare = width - metrics.stringWidth(percent);
        if (spare >= 2 * GAP) {
            g.setColor(Styles.color("card"));
            g.drawString(percent, left + spare / 2, (getHeight() + metrics.getAscent() - metrics.getDescent()) / 2);
        }
    }
}
