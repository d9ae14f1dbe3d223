package org.janggi.board.position;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * A position being edited, which need not be valid yet.
 *
 * @param source the position that it was made from, with its counters, until the first change
 */
record Draft(
        Map<Point, Piece> pieces, Side toMove, @Nullable Position source) {

    static Draft of(Position position) {
        // A finished game may lack a general, which only building the position anew reports.
        boolean whole = Stream.of(Side.values()).allMatch(side -> position.general(side) != null);
        return new Draft(position.pieces(), position.sideToMove(), whole ? position : null);
    }

    /** @throws InvalidPositionException with the cause */
    Position position() {
        return source != null ? source : Position.of(pieces, toMove);
    }

    /** A side has one general, so placing it moves it. */
    Draft with(Point point, Piece piece) {
        return edit(changed -> {
            if (piece.kind() == PieceKind.GENERAL) {
                changed.values().remove(piece);
            }
            changed.put(point, piece);
        });
    }

    Draft without(Point point) {
        return edit(changed -> changed.remove(point));
    }

    Draft moved(Point from, Point to) {
        Piece piece = pieces.get(from);
        return piece == null ? this : without(from).with(to, piece);
    }

    Draft cleared() {
        return edit(Map::clear);
    }

    Draft withToMove(Side side) {
        return new Draft(pieces, side, null);
    }

    private Draft edit(Consumer<Map<Point, Piece>> change) {
        Map<Point, Piece> changed = new HashMap<>(pieces);
        change.accept(changed);
        return new Draft(changed, toMove, null);
    }
}
