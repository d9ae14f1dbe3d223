package org.janggi.board.cards;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicGraphicsUtils;

/** A label at the right of its room that gives each digit the same width, whatever the font does. */
final class Digits extends JLabel {
    @Override
    public Dimension getPreferredSize() {
        FontMetrics metrics = getFontMetrics(getFont());
        int width = getText()
                .chars()
                .map(letter -> Character.isDigit(letter) ? cell(metrics) : metrics.charWidth(letter))
                .sum();
        return new Dimension(width, metrics.getHeight());
    }

    private static int cell(FontMetrics metrics) {
        return IntStream.rangeClosed('0', '9').map(metrics::charWidth).max().orElseThrow();
    }

    @Override
    protected void paintComponent(Graphics g) {
        FontMetrics metrics = getFontMetrics(getFont());
        int cell = cell(metrics);
        int baseline = (getHeight() + metrics.getAscent() - metrics.getDescent()) / 2;
        g.setColor(getForeground());
        int x = getWidth();
        for (int i = getText().length() - 1; i >= 0; i--) {
            char letter = getText().charAt(i);
            int width = metrics.charWidth(letter);
            int room = Character.isDigit(letter) ? cell : width;
            x -= room;
            BasicGraphicsUtils.drawString(
                    this, (Graphics2D) g, String.valueOf(letter), x + (room - width) / 2f, baseline);
        }
    }
}
