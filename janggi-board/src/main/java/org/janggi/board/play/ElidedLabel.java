package org.janggi.board.play;

import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import org.janggi.ui.controls.Ui;

/** One line of text, cut in the middle where it is too long, since a game's title ends in its number. */
final class ElidedLabel extends JLabel {
    private static final int MOST_CHARACTERS = 120;

    ElidedLabel(String name, String style) {
        Ui.named(Ui.styled(Ui.plain(this), style), name);
    }

    @Override
    protected void paintComponent(Graphics g) {
        FontMetrics metrics = getFontMetrics(getFont());
        String shown = getText().replaceAll("\\R", " ");
        int[] letters = shown.codePoints().toArray();
        for (int half = Math.min(MOST_CHARACTERS, letters.length - 1) / 2;
                half > 0 && metrics.stringWidth(shown) > getWidth();
                half--) {
            shown = new String(letters, 0, half) + "…" + new String(letters, letters.length - half, half);
        }
        int x = getHorizontalAlignment() == CENTER ? (getWidth() - metrics.stringWidth(shown)) / 2 : 0;
        g.setColor(getForeground());
        BasicGraphicsUtils.drawString(
                this, (Graphics2D) g, shown, x, (getHeight() - metrics.getHeight()) / 2 + metrics.getAscent());
    }
}
