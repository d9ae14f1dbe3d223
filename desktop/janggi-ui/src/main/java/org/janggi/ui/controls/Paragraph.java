package org.janggi.ui.controls;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicGraphicsUtils;

/** A label that wraps plain text to its width. Swing's own wraps only HTML, which a player's words must never become. */
public final class Paragraph extends JLabel {

    /** @param alignment {@link #LEFT} or {@link #CENTER} */
    public Paragraph(String text, int alignment, String style) {
        Ui.plain(this);
        setHorizontalAlignment(alignment);
        setText(text);
        Ui.styled(this, style);
    }

    @Override
    public Dimension getPreferredSize() {
        FontMetrics metrics = getFontMetrics(getFont());
        return new Dimension(getWidth(), lines(metrics).size() * lineHeight());
    }

    @Override
    protected void paintComponent(Graphics g) {
        FontMetrics metrics = getFontMetrics(getFont());
        g.setColor(getForeground());
        int baseline = metrics.getAscent() + (lineHeight() - metrics.getHeight()) / 2;
        for (String line : lines(metrics)) {
            int x = getHorizontalAlignment() == CENTER ? (getWidth() - metrics.stringWidth(line)) / 2 : 0;
            BasicGraphicsUtils.drawString(this, (Graphics2D) g, line, x, baseline);
            baseline += lineHeight();
        }
    }

    private int lineHeight() {
        return Math.round(getFont().getSize2D() * 1.38f);
    }

    private List<String> lines(FontMetrics metrics) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : getText().lines().toList()) {
            String rest = paragraph;
            while (getWidth() > 0 && rest.length() > 1 && metrics.stringWidth(rest) > getWidth()) {
                int fitting = 1;
                while (metrics.stringWidth(rest.substring(0, fitting + 1)) <= getWidth()) {
                    fitting++;
                }
                int space = rest.lastIndexOf(' ', fitting);
                lines.add(rest.substring(0, space > 0 ? space : fitting));
                rest = rest.substring(space > 0 ? space + 1 : fitting);
            }
            lines.add(rest);
        }
        return lines;
    }
}
