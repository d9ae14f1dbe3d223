package org.janggi.rooms.server;

import org.janggi.engine.clock.Clocks;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.rooms.protocol.BySide;
import org.janggi.rooms.protocol.ClockState;
import org.janggi.rooms.protocol.Occupant;
import org.janggi.rooms.protocol.State;

/** What everyone may know of a room. */
final class RoomStates {
    private RoomStates() {}

    static State of(Room room, BySide<Occupant> players, int spectators, long now) {
        RoomGame match = room.match();
        Outcome outcome = match.outcome();
        Clocks clocks = match.clocks();
        return new State(
                room.phase(),
                match.rules(),
                match.setups(),
                RoomGame.start(match.setups()).map(Position::fen).orElse(null),
                match.moves(),
                room.epoch(),
                room.offering(Offer.Kind.DRAW),
                outcome == null ? "*" : outcome.score(),
                outcome == null ? "-" : outcome.ending().id(),
                room.game(),
                outcome != null && outcome.onPoints(),
                room.offering(Offer.Kind.TAKE_BACK),
                room.offering(Offer.Kind.REMATCH),
                clocks == null ? null : ClockState.of(clocks, now),
                match.times(),
                players,
                spectators);
    }
}
