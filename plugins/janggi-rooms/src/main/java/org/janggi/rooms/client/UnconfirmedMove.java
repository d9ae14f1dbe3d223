package org.janggi.rooms.client;

import java.util.Objects;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Move;
import org.janggi.rooms.protocol.ClientMessage;
import org.janggi.rooms.protocol.Phase;
import org.jspecify.annotations.Nullable;

/** One's own move, with the game as it is shown until the server confirms it. */
record UnconfirmedMove(
        ClientMessage.Play message, Game game, @Nullable Clocks clocks) {
    static UnconfirmedMove of(CheckedState view, Game before, Move move) {
        Clocks clocks = view.clocks();
        return new UnconfirmedMove(
                new ClientMessage.Play(
                        before.end().moveCount() + 1,
                        move.toString(),
                        view.state().epoch()),
                // An outcome is final for the session, so only the server may give one.
                before.play(move).withOutcome(null),
                clocks == null ? null : clocks.afterMove(before.end().sideToMove(), Clocks.now()));
    }

    /** Whether the server's game still waits for this move. */
    boolean follows(CheckedState view) {
        return view.state().phase() == Phase.PLAYING
                && Objects.equals(message.epoch(), view.state().epoch())
                && message.n() == view.state().moves().size() + 1;
    }
}
