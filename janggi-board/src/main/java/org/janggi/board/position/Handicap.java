package org.janggi.board.position;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Side;
import org.janggi.ui.controls.Choice;
import org.openide.util.NbBundle;
import org.openide.util.NbBundle.Messages;

/** The pieces that the stronger player gives up. As in Korean records, that player takes Han and moves first. */
@Messages({
    "handicap=Handicap",
    "handicap.NONE=No handicap",
    "handicap.SOLDIER=Han gives a soldier",
    "handicap.ELEPHANT=Han gives an elephant",
    "handicap.HORSE=Han gives a horse",
    "handicap.GUARDS=Han gives both guards",
    "handicap.CANNON=Han gives a cannon",
    "handicap.CHARIOT=Han gives a chariot",
    "handicap.CHARIOT_AND_CANNON=Han gives a chariot and a cannon",
    "handicap.CHARIOTS=Han gives both chariots"
})
public enum Handicap {
    NONE,
    SOLDIER,
    ELEPHANT,
    HORSE,
    GUARDS,
    CANNON,
    CHARIOT,
    CHARIOT_AND_CANNON,
    CHARIOTS;

    public static Choice<Handicap> chooser(Consumer<Handicap> chosen) {
        return new Choice<>(Bundle.handicap(), List.of(values()), Handicap::title, chosen);
    }

    /** A full start without these pieces, which go from Han's left. */
    public Position applyTo(Position start) {
        Map<Point, Piece> pieces = start.pieces();
        for (PieceKind kind : given()) {
            Point.ALL.stream()
                    .filter(point -> new Piece(Side.HAN, kind).equals(pieces.get(point)))
                    .max(Comparator.comparingInt(Point::file))
                    .ifPresent(pieces::remove);
        }
        return this == NONE ? start : Position.of(pieces, Side.HAN);
    }

    public String title() {
        return NbBundle.getMessage(Handicap.class, "handicap." + name());
    }

    private List<PieceKind> given() {
        return switch (this) {
            case NONE -> List.of();
            case SOLDIER -> List.of(PieceKind.SOLDIER);
            case ELEPHANT -> List.of(PieceKind.ELEPHANT);
            case HORSE -> List.of(PieceKind.HORSE);
            case GUARDS -> List.of(PieceKind.GUARD, PieceKind.GUARD);
            case CANNON -> List.of(PieceKind.CANNON);
            case CHARIOT -> List.of(PieceKind.CHARIOT);
            case CHARIOT_AND_CANNON -> List.of(PieceKind.CHARIOT, PieceKind.CANNON);
            case CHARIOTS -> List.of(PieceKind.CHARIOT, PieceKind.CHARIOT);
        };
    }
}
