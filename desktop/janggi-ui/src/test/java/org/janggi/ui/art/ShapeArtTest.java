package org.janggi.ui.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Area;
import java.util.List;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Point;
import org.junit.jupiter.api.Test;

class ShapeArtTest {
    private static final Grid GRID = new Grid(700, 660, false);
    private static final Shape UP = new Shape(new Point(0, 0), new Point(0, 9), Shape.Tint.GREEN);
    private static final Shape DOWN = new Shape(UP.to(), UP.from(), Shape.Tint.RED);

    @Test
    void arrowsThatPointAgainstEachOtherDoNotOverlap() {
        List<Shape> both = List.of(UP, DOWN);
        Area shared = new Area(ShapeArt.outline(GRID, UP, both));
        shared.intersect(new Area(ShapeArt.outline(GRID, DOWN, both)));

        assertThat(shared.isEmpty()).isTrue();
    }

    @Test
    void aLoneArrowRunsAlongItsLine() {
        assertThat(ShapeArt.outline(GRID, UP, List.of(UP)).contains(GRID.centre(new Point(0, 5))))
                .isTrue();
    }
}
