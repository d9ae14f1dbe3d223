package org.janggi.board.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.geom.Point2D;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.janggi.board.TestSessions;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.janggi.ui.art.Appearance;
import org.janggi.ui.art.Grid;
import org.janggi.ui.art.Look;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.netbeans.api.visual.widget.Scene;

class ReducedMotionTest {
    private static final Grid GRID = new Grid(500, 550, false);
    private static final Piece CHARIOT = new Piece(Side.CHO, PieceKind.CHARIOT);

    @AfterEach
    void restore() {
        Appearance.use(Appearance.USUAL);
    }

    @Test
    void aPieceIsOnItsNewPointAtOnce() throws Exception {
        Appearance.use(new Appearance(Appearance.USUAL.face(), Appearance.USUAL.colors(), true));

        FutureTask<Point2D> justAfterAMove = new FutureTask<>(() -> {
            PieceLayer layer = new PieceLayer(new Scene());
            layer.show(Map.of(TestSessions.point("a1"), CHARIOT), GRID, Look.PLAIN, false);
            layer.show(Map.of(TestSessions.point("a9"), CHARIOT), GRID, Look.PLAIN, true);
            return ((PieceWidget) layer.getChildren().get(0)).centre();
        });
        EventQueue.invokeLater(justAfterAMove);

        assertThat(justAfterAMove.get()).isEqualTo(GRID.centre(TestSessions.point("a9")));
    }
}
