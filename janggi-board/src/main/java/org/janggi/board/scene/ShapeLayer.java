package org.janggi.board.scene;

import java.util.List;
import org.janggi.engine.game.Shape;
import org.janggi.ui.art.Grid;
import org.janggi.ui.art.ShapeArt;
import org.jspecify.annotations.Nullable;
import org.netbeans.api.visual.widget.LayerWidget;
import org.netbeans.api.visual.widget.Scene;

/** Arrows and circles. It is rebuilt only when they change, so a move without any costs nothing here. */
final class ShapeLayer extends LayerWidget {
    private List<Shape> shown = List.of();
    private @Nullable Grid shownOn;

    ShapeLayer(Scene scene) {
        super(scene);
    }

    void show(List<Shape> shapes, Grid grid) {
        if (!shapes.equals(shown) || !grid.equals(shownOn)) {
            shown = shapes;
            shownOn = grid;
            removeChildren();
            for (Shape shape : shapes) {
                addChild(new DrawnWidget(
                        getScene(), ShapeArt.bounds(grid, shape, shapes), g -> ShapeArt.paint(g, grid, shape, shapes)));
            }
        }
    }
}
