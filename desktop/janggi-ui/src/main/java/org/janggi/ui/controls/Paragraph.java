package org.janggi.ui.controls;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicGraphicsUtils;

/**
 * A label that wraps plain text at spaces. Swing's own wraps only HTML, which a player's words must never become, and
 * a text area would break a Korean word or a move. It takes its width from the layout, and asks only for a height.
 */
public final class Paragraph extends JLabel {
    public Paragraph(String text, String style) {
        this(text, LEFT, style);
    }

    /** @param alignment {@link #LEFT} or {@link #CENTER} */
    public Paragraph(String text, int alignment, String style) {
        Ui.plain(this);
        setHorizontalAlignment(alignment);
        setText(text);
        Ui.styled(this, style);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                // Most layouts ask for the height before they set the width.
                if (getHeight() != getPreferredSize().height) {
                    revalidate();
                }
            }
        });
    }

    @Override
    public Dimension getPreferredSize() {
        Insets insets = getInsets();
        return new Dimension(0, lines().size() * lineHeight() + insets.top + insets.bottom);
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    protected void paintComponent(Graphics g) {
        FontMetrics metrics = getFontMetrics(getFont());
        g.setColor(getForeground());
        int baseline = getInsets().top + metrics.getAscent() + (lineHeight() - metrics.getHeight()) / 2;
        for (String line : lines()) {
            int indent = getHorizontalAlignment() == CENTER ? (room() - metrics.stringWidth(line)) / 2 : 0;
            BasicGraphicsUtils.drawString(this, (Graphics2D) g, line, getInsets().left + indent, baseline);
            baseline += lineHeight();
        }
    }

    private int lineHeight() {
        return Math.round(getFont().getSize2D() * 1.38f);
    }

    private int room() {
        return getWidth() - getInsets().left - getInsets().right;
    }

    private List<String> lines() {
        return room() > 0
                ? wrap(getText(), getFontMetrics(getFont())::stringWidth, room())
                : getText().lines().toList();
    }

    /** Breaks a text into lines that fit, inside a word only where that is wider than a line. */
    public static List<String> wrap(String text, ToIntFunction<String> widthOf, int width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().toList()) {
            String rest = paragraph;
            for (int fit = fitting(rest, widthOf, width); fit < rest.length(); fit = fitting(rest, widthOf, width)) {
                int space = rest.lastIndexOf(' ', fit);
                lines.add(rest.substring(0, space > 0 ? space : fit));
                rest = rest.substring(space > 0 ? space + 1 : fit);
            }
            lines.add(rest);
        }
        return lines;
    }

    /** The length of the longest start of the text that fits: one character at least. */
    private static int fitting(String text, ToIntFunction<String> widthOf, int width) {
        if (widthOf.applyAsInt(text) <= width) {
            return text.length();
        }
        int end = text.offsetByCodePoints(0, 1);
        while (end < text.length() && widthOf.applyAsInt(text.substring(0, text.offsetByCodePoints(end, 1))) <= width) {
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }
}
