package org.janggi.board.scene;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import org.janggi.engine.rules.Piece;
import org.janggi.ui.art.Look;
import org.janggi.ui.art.PieceArt;
import org.netbeans.api.visual.widget.Scene;

/** One piece. Its location is its centre. */
final class PieceWidget extends VisibleWidget {
    private final Piece piece;
    private double radius;
    private boolean turned;
    private boolean named;
    private Point2D centre = new Point2D.Double();

    PieceWidget(Scene scene, Piece piece) {
        super(scene);
        this.piece = piece;
    }

    Piece piece() {
        return piece;
    }

    Point2D centre() {
        return centre;
    }

    void moveTo(Point2D place) {
        centre = place;
        setPreferredLocation(new java.awt.Point((int) Math.round(place.getX()), (int) Math.round(place.getY())));
    }

    void setLook(double unit, Look look) {
        boolean turn = look.turns(piece.side());
        double wanted = unit * PieceArt.relativeRadius(piece.kind());
        if (wanted != radius || turn != turned || look.named() != named) {
            named = look.named();
            radius = wanted;
            turned = turn;
            revalidate();
        }
    }

    @Override
    protected Rectangle calculateClientArea() {
        int reach = (int) Math.ceil(radius * PieceArt.REACH * (named ? NameTag.REACH : 1)) + 2;
        return new Rectangle(-reach, -reach, 2 * reach, 2 * reach);
    }

    /** The shadow is not the piece: its neighbour's name must show there. */
    @Override
    public boolean isHitAt(java.awt.Point local) {
        return local.distance(0, 0) <= radius;
    }

    @Override
    protected void paintWidget() {
        PieceArt.paint(getGraphics(), piece, 0, 0, radius, turned);
        if (named) {
            NameTag.paint(getGraphics(), piece, radius);
        }
    }
}
