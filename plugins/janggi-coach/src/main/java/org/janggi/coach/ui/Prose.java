package org.janggi.coach.ui;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicGraphicsUtils;

/** Plain text that wraps at spaces only. A text area would also break a move at its dash. */
final class Prose extends JLabel {
    Prose() {
        Parts.refitOnResize(this);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, rows().size() * getFontMetrics(getFont()).getHeight());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        FontMetrics metrics = getFontMetrics(getFont());
        List<String> rows = rows();
        graphics.setColor(getForeground());
        for (int row = 0; row < rows.size(); row++) {
            BasicGraphicsUtils.drawString(
                    this, (Graphics2D) graphics, rows.get(row), 0, metrics.getAscent() + row * metrics.getHeight());
        }
    }

    List<String> rows() {
        List<String> rows = new ArrayList<>();
        getText().lines().forEach(line -> wrap(line, rows));
        return rows;
    }

    private void wrap(String line, List<String> rows) {
        FontMetrics metrics = getFontMetrics(getFont());
        int start = 0;
        for (int end = 1; end < line.length() && getWidth() > 0; end++) {
            if (end > start && metrics.stringWidth(line.substring(start, end + 1)) > getWidth()) {
                int space = line.lastIndexOf(' ', end);
                rows.add(line.substring(start, space > start ? space : end));
                start = space > start ? space + 1 : end;
            }
        }
        rows.add(line.substring(start));
    }
}
