package org.janggi.board.scene;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Point;
import org.janggi.ui.art.Grid;
import org.janggi.ui.art.ShapeArt;
import org.jspecify.annotations.Nullable;
import org.netbeans.api.visual.widget.LayerWidget;
import org.netbeans.api.visual.widget.Scene;

/** Arrows and circles. It is rebuilt only when they change, so a move without any costs nothing here. */
final class ShapeLayer extends LayerWidget {
    private List<Shape> shown = List.of();
    private Map<Point, Piece> spared = Map.of();
    private @Nullable Grid shownOn;

    ShapeLayer(Scene scene) {
        super(scene);
    }

    void show(List<Shape> shapes, Grid grid) {
        show(shapes, grid, Map.of());
    }

    /** @param named the pieces that wear a name tag, which no shape may cover */
    void show(List<Shape> shapes, Grid grid, Map<Point, Piece> named) {
        if (!shapes.equals(shown) || !grid.equals(shownOn) || !named.equals(spared)) {
            spared = named;
            shown = shapes;
            shownOn = grid;
            removeChildren();
            for (Shape shape : shapes) {
                Rectangle bounds = ShapeArt.bounds(grid, shape, shapes);
                Area free = withoutTags(bounds, grid, named);
                addChild(new DrawnWidget(getScene(), bounds, g -> {
                    g.clip(free);
                    ShapeArt.paint(g, grid, shape, shapes);
                }));
            }
        }
    }

    private static Area withoutTags(Rectangle bounds, Grid grid, Map<Point, Piece> named) {
        Area free = new Area(bounds);
        named.forEach((point, piece) -> {
            Point2D centre = grid.centre(point);
            free.subtract(new Area(NameTag.outline(piece, grid.unit()))
                    .createTransformedArea(AffineTransform.getTranslateInstance(centre.getX(), centre.getY())));
        });
        return free;
    }
}
