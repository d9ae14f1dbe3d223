package org.janggi.board.looks;

import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.controls.Ui;

/** The triangle that means "play", which not every font has. */
final class PlayIcon implements Icon {
    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Canvas.draw(graphics, g -> {
            g.setColor(Ui.color("accentText"));
            g.fillPolygon(
                    new int[] {x, x + getIconWidth(), x},
                    new int[] {y, y + getIconHeight() / 2, y + getIconHeight()},
                    3);
        });
    }

    @Override
    public int getIconWidth() {
        return Ui.scaled(8);
    }

    @Override
    public int getIconHeight() {
        return 2 * Ui.scaled(5);
    }
}
