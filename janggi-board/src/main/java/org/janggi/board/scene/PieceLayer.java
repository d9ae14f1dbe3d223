package org.janggi.board.scene;

import java.awt.geom.Point2D;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Point;
import org.janggi.ui.art.Appearance;
import org.janggi.ui.art.Grid;
import org.janggi.ui.art.Look;
import org.netbeans.api.visual.widget.LayerWidget;
import org.netbeans.api.visual.widget.Scene;

/** The pieces. It knows no moves: whatever differs between two positions glides into place. */
final class PieceLayer extends LayerWidget {
    private record Glide(PieceWidget widget, Point2D from, Point2D to) {}

    private final Map<Point, PieceWidget> standing = new HashMap<>();
    private final List<PieceWidget> leaving = new ArrayList<>();
    private final List<Glide> glides = new ArrayList<>();
    private final Animation gliding = new Animation(Duration.ofMillis(200), this::glide);

    PieceLayer(Scene scene) {
        super(scene);
    }

    /** @param glide false to jump, as when the board is resized */
    void show(Map<Point, Piece> pieces, Grid grid, Look look, boolean glide) {
        if (!glide || !pieces.equals(piecesShown())) {
            gliding.finish();
            replace(pieces, grid);
            standing.values().forEach(widget -> widget.setLook(grid.unit(), look));
            settle(grid);
        }
        if (!glide) {
            gliding.finish();
        }
    }

    void setNamesShown(boolean shown) {
        standing.values().forEach(widget -> widget.setToolTipText(shown ? Names.of(widget.piece()) : null));
    }

    /** Lets the piece of a point follow the pointer. */
    void carry(Point from, Point2D place) {
        PieceWidget widget = standing.get(from);
        if (widget != null) {
            gliding.finish();
            widget.bringToFront();
            widget.moveTo(place);
        }
    }

    /** Sends each piece that is not on its point there. */
    void settle(Grid grid) {
        glides.clear();
        standing.forEach((point, widget) -> {
            if (!widget.centre().equals(grid.centre(point))) {
                widget.bringToFront();
                glides.add(new Glide(widget, widget.centre(), grid.centre(point)));
            }
        });
        if (glides.isEmpty() || Appearance.current().reducedMotion()) {
            glide(1);
        } else {
            gliding.start();
        }
    }

    private Map<Point, Piece> piecesShown() {
        Map<Point, Piece> pieces = new HashMap<>();
        standing.forEach((point, widget) -> pieces.put(point, widget.piece()));
        return pieces;
    }

    private void replace(Map<Point, Piece> pieces, Grid grid) {
        for (Point point : List.copyOf(standing.keySet())) {
            PieceWidget widget = standing.get(point);
            if (widget != null && !widget.piece().equals(pieces.get(point))) {
                leaving.add(widget);
                standing.remove(point);
            }
        }
        pieces.forEach((point, piece) -> standing.computeIfAbsent(point, key -> widgetFor(piece, grid.centre(point))));
    }

    /** The nearest such piece that has left its point, or else a new one. */
    private PieceWidget widgetFor(Piece piece, Point2D centre) {
        PieceWidget widget = leaving.stream()
                .filter(candidate -> candidate.piece().equals(piece))
                .min(Comparator.comparingDouble(candidate -> candidate.centre().distance(centre)))
                .orElseGet(() -> {
                    PieceWidget added = new PieceWidget(getScene(), piece);
                    added.moveTo(centre);
                    addChild(added);
                    return added;
                });
        leaving.remove(widget);
        return widget;
    }

    private void glide(double share) {
        double remaining = Math.pow(1 - share, 3);
        for (Glide glide : glides) {
            glide.widget()
                    .moveTo(new Point2D.Double(
                            glide.to().getX()
                                    + (glide.from().getX() - glide.to().getX()) * remaining,
                            glide.to().getY()
                                    + (glide.from().getY() - glide.to().getY()) * remaining));
        }
        // A captured piece stays until its captor has all but arrived.
        if (share > 0.5) {
            leaving.forEach(PieceWidget::removeFromParent);
            leaving.clear();
        }
        getScene().validate();
    }
}
