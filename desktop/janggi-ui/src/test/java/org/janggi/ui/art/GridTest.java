package org.janggi.ui.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.geom.Point2D;
import org.janggi.engine.rules.Point;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
    @ParameterizedTest
    @CsvSource({"700, 600, false", "700, 600, true", "200, 900, false", "3000, 400, true"})
    void findsEachPointAtItsCentreAndNoneOffTheBoard(int width, int height, boolean flipped) {
        Dimension size = Grid.fit(width, height);
        Grid grid = new Grid(size.width, size.height, flipped);

        assertThat(size.width).isBetween(1, width);
        assertThat(size.height).isBetween(1, height);
        assertThat(Point.ALL)
                .allSatisfy(
                        point -> assertThat(grid.pointAt(grid.centre(point))).contains(point));
        assertThat(grid.pointAt(new Point2D.Double(1, size.height - 1)))
                .contains(flipped ? new Point(8, 9) : new Point(0, 0));
        assertThat(grid.pointAt(new Point2D.Double(-1, 10))).isEmpty();
    }
}
