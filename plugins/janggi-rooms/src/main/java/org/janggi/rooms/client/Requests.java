package org.janggi.rooms.client;

import org.janggi.engine.session.Command;
import org.janggi.engine.session.Proposal;
import org.janggi.rooms.protocol.ClientMessage;

/** The session's commands as messages. */
final class Requests {
    private Requests() {}

    /** @param seen the number of moves on the player's board */
    static ClientMessage of(Command command, CheckedState view, int seen) {
        int epoch = view.state().epoch();
        return switch (command) {
            case OFFER_DRAW -> ask(Proposal.Kind.DRAW, epoch, seen);
            case UNDO -> ask(Proposal.Kind.TAKE_BACK, epoch, seen);
            case PLAY_AGAIN, SWAP_SIDES -> ask(Proposal.Kind.REMATCH, epoch, seen);
            case ACCEPT -> ask(view.proposal().orElseThrow().kind(), epoch, seen);
            case DECLINE -> new ClientMessage.Decline(epoch, seen);
            case RESIGN -> new ClientMessage.Resign(epoch);
            case CLAIM -> new ClientMessage.Claim(epoch);
            default -> throw new IllegalArgumentException(command + " is never allowed in a room");
        };
    }

    /** To accept is to ask for the same. */
    private static ClientMessage ask(Proposal.Kind kind, int epoch, int seen) {
        return switch (kind) {
            case DRAW -> new ClientMessage.Draw(epoch, seen);
            case TAKE_BACK -> new ClientMessage.TakeBack(epoch, seen);
            case REMATCH -> new ClientMessage.Rematch(epoch);
        };
    }
}
