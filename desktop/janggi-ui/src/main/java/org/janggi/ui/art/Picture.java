package org.janggi.ui.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Side;

/** What stands on the board. */
public record Picture(Map<Point, Piece> pieces, List<Sign> signs, List<Shape> shapes) {
    public static final Picture EMPTY = of(Map.of());

    public record Sign(Mark mark, Point point) {}

    public static Picture of(Map<Point, Piece> pieces) {
        return new Picture(pieces, List.of(), List.of());
    }

    /** A state's pieces, with its last move, check and bikjang marked. */
    public static Picture of(GameState state) {
        List<Sign> signs = new ArrayList<>();
        Move last = state.lastMove();
        if (last != null) {
            Stream.of(last.from(), last.to()).distinct().forEach(point -> signs.add(new Sign(Mark.LAST_MOVE, point)));
        }
        for (Side side : Side.values()) {
            Point general = state.position().general(side);
            if (general != null && state.isInCheck(side)) {
                signs.add(new Sign(Mark.CHECK, general));
            } else if (general != null && state.inBikjang()) {
                signs.add(new Sign(Mark.BIKJANG, general));
            }
        }
        return new Picture(state.position().pieces(), List.copyOf(signs), List.of());
    }

    /** Adds the selection, whose corners replace those of the last move, and the given moves' destinations. */
    public Picture selecting(Point selected, List<Move> moves) {
        List<Sign> all = new ArrayList<>(signs);
        all.remove(new Sign(Mark.LAST_MOVE, selected));
        all.add(new Sign(Mark.SELECTED, selected));
        moves.forEach(
                move -> all.add(new Sign(pieces.containsKey(move.to()) ? Mark.CAPTURE : Mark.DESTINATION, move.to())));
        return new Picture(pieces, List.copyOf(all), shapes);
    }

    public Picture withShapes(List<Shape> others) {
        return new Picture(pieces, signs, others);
    }

    /** The radius around which a mark on this point is drawn, in units of the grid. */
    public double radiusAt(Point point) {
        Piece piece = pieces.get(point);
        return PieceArt.relativeRadius(piece == null ? PieceKind.SOLDIER : piece.kind());
    }
}
