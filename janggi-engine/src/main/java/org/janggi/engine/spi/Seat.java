package org.janggi.engine.spi;

import java.util.Optional;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Proposal;

/**
 * A {@link Player}'s view of one revision of the game, and its way to answer, from any thread. An answer that comes
 * after the game has changed is dropped. The engine alone implements it, and may add methods.
 */
public interface Seat {

    Side side();

    Game game();

    /** While they are stopped the game is paused, and a move is dropped. */
    Optional<Clocks> clocks();

    /** What the other side asks of this one. */
    Optional<Proposal> proposal();

    /** Ignored unless the move is legal and it is this side's turn. */
    void play(Move move);

    void answer(boolean accept);

    void offerDraw();

    void resign();

    default boolean isToMove() {
        return game().outcome().isEmpty() && game().end().sideToMove() == side();
    }
}
