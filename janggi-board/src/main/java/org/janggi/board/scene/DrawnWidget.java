package org.janggi.board.scene;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.function.Consumer;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.art.Grid;
import org.janggi.ui.art.Mark;
import org.janggi.ui.art.Picture;
import org.netbeans.api.visual.widget.Scene;

/** A widget that is only a drawing, and can fade. */
final class DrawnWidget extends VisibleWidget {
    private final Consumer<Graphics2D> drawing;
    private float opacity = 1;

    DrawnWidget(Scene scene, Rectangle bounds, Consumer<Graphics2D> drawing) {
        super(scene);
        this.drawing = drawing;
        setPreferredBounds(bounds);
    }

    static DrawnWidget of(Scene scene, Grid grid, Picture picture, Picture.Sign sign) {
        int reach = (int) Math.ceil(grid.unit() * Mark.REACH) + 1;
        DrawnWidget widget = new DrawnWidget(
                scene,
                new Rectangle(-reach, -reach, 2 * reach, 2 * reach),
                g -> sign.mark().paint(g, grid.unit(), picture.radiusAt(sign.point())));
        Point2D centre = grid.centre(sign.point());
        widget.setPreferredLocation(new java.awt.Point((int) centre.getX(), (int) centre.getY()));
        return widget;
    }

    void setOpacity(double share) {
        if ((float) share != opacity) {
            opacity = (float) share;
            repaint();
        }
    }

    @Override
    protected void paintWidget() {
        Canvas.draw(getGraphics(), g -> {
            g.setComposite(AlphaComposite.SrcOver.derive(opacity));
            drawing.accept(g);
        });
    }
}
