package org.janggi.board.access;

import java.util.Objects;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Point;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** Points and moves in words, since a screen reader makes nothing of notation. */
@Messages({
    "# {0} - point",
    "# {1} - piece",
    "occupiedPoint={0}, {1}",
    "# {0} - point",
    "emptyPoint={0}, empty",
    "# {0} - piece",
    "# {1} - point",
    "# {2} - destination",
    "moves={0} from {1} to {2}",
    "# {0} - piece",
    "# {1} - point",
    "# {2} - destination",
    "# {3} - captured piece",
    "captures={0} from {1} to {2}, captures {3}",
    "# {0} - side",
    "passes={0} passed"
})
public final class Spoken {
    private Spoken() {}

    /** Such as "e2, Cho general". */
    public static String point(Point point, @Nullable Piece piece) {
        return piece == null ? Bundle.emptyPoint(point) : Bundle.occupiedPoint(point, Names.of(piece));
    }

    /** The move that led to a state. */
    public static String lastMove(GameState after) {
        return move(Objects.requireNonNull(after.previous()), Objects.requireNonNull(after.lastMove()));
    }

    public static String move(GameState before, Move move) {
        Piece piece = before.position().pieceAt(move.from());
        if (move.isPass() || piece == null) {
            return Bundle.passes(Names.of(before.sideToMove()));
        }
        Piece taken = before.position().pieceAt(move.to());
        return taken == null
                ? Bundle.moves(Names.of(piece), move.from(), move.to())
                : Bundle.captures(Names.of(piece), move.from(), move.to(), Names.of(taken));
    }
}
