package org.janggi.learn.windows;

import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.geom.Ellipse2D;
import javax.swing.Icon;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.controls.Ui;

/** A tick for a lesson that is done, or an empty ring. */
record DoneIcon(boolean done) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Canvas.draw(graphics, g -> {
            g.translate(x, y);
            g.scale(getIconWidth() / 14.0, getIconHeight() / 14.0);
            Ellipse2D ring = new Ellipse2D.Double(1, 1, 12, 12);
            g.setColor(Ui.color(done ? "accent" : "muted"));
            g.draw(ring);
            if (done) {
                g.fill(ring);
                g.setColor(Ui.color("onAccent"));
                g.setStroke(new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                g.drawPolyline(new int[] {4, 6, 10}, new int[] {7, 9, 5}, 3);
            }
        });
    }

    @Override
    public int getIconWidth() {
        return Ui.scaled(14);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
