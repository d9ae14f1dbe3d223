package org.janggi.engine.remote;

import java.util.Set;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Game;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Proposal;
import org.jspecify.annotations.Nullable;

/**
 * A game that runs or has just ended.
 *
 * @param id the same through take-backs and restarts, and new for a rematch. It is kept in the data folder: no secret
 * @param game with an outcome only once the referee has given it, for that is final. Keep the object while it is unchanged
 * @param acceptsMoves whether a move would be passed on now
 * @param allowed which of UNDO, RESIGN, OFFER_DRAW, ACCEPT, DECLINE, CLAIM, PLAY_AGAIN and SWAP_SIDES apply now
 */
public record RemoteGame(
        Company company,
        String id,
        Game game,
        @Nullable Clocks clocks,
        @Nullable Proposal proposal,
        boolean acceptsMoves,
        Set<Command> allowed)
        implements RemoteState {
    public RemoteGame {
        allowed = Set.copyOf(allowed);
    }
}
