package org.janggi.board.cards;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import org.janggi.ui.art.Canvas;

/**
 * A card's background and outline.
 *
 * @param margin the room around the card, which its glow fills while it is lit
 * @param scale the screen's pixels for each unit
 */
record CardFace(int width, int height, int margin, boolean lit, Color fill, Color outline, double scale) {
    BufferedImage render() {
        Shape card = new RoundRectangle2D.Double(margin, margin, width - 2.0 * margin, height - 2.0 * margin, 18, 18);
        return Canvas.image((int) Math.ceil(width * scale), (int) Math.ceil(height * scale), g -> {
            g.scale(scale, scale);
            for (int reach = margin; lit && reach > 0; reach -= 2) {
                g.setColor(Canvas.faded(outline, 0.13));
                g.setStroke(new BasicStroke(2f * reach));
                g.draw(card);
            }
            g.setColor(fill);
            g.fill(card);
            g.setColor(outline);
            g.setStroke(new BasicStroke(lit ? 2 : 1));
            g.draw(card);
        });
    }
}
