package org.janggi.rooms.client;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Proposal;
import org.janggi.rooms.protocol.Occupant;
import org.janggi.rooms.protocol.Phase;
import org.janggi.rooms.protocol.Protocol;
import org.janggi.rooms.protocol.Role;
import org.janggi.rooms.protocol.State;
import org.jspecify.annotations.Nullable;

/**
 * A state of the server's that has been checked against the rules.
 *
 * @param game present once both setups are in
 * @param received a moment of {@link Clocks#now()}
 */
record CheckedState(
        Role seat,
        State state,
        @Nullable Game game,
        @Nullable Clocks clocks,
        long received) {
    int number() {
        return Objects.requireNonNullElse(state.game(), 1);
    }

    int spectators() {
        return Objects.requireNonNullElse(state.spectators(), 0);
    }

    boolean isOver() {
        return state.phase() == Phase.OVER;
    }

    Optional<Occupant> occupant(Side side) {
        return Optional.ofNullable(state.players()).map(players -> players.of(side));
    }

    boolean missesSomeone() {
        return Stream.of(Side.values()).flatMap(side -> occupant(side).stream()).anyMatch(one -> !one.connected());
    }

    /** Fit for one line and for a tag, whatever the server lets through. */
    String name(Side side) {
        int[] kept = occupant(side)
                .map(Occupant::name)
                .orElse("")
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ")
                .codePoints()
                .limit(Protocol.MAX_NAME_LENGTH)
                .toArray();
        return new String(kept, 0, kept.length).strip();
    }

    /** How long until a player who is away can be claimed against. */
    Optional<Long> claimInMillis(Side away, long now) {
        return occupant(away).map(Occupant::claimInMillis).map(then -> Math.max(0, then - (now - received)));
    }

    Optional<Proposal> proposal() {
        return offer(state.drawOffer(), Proposal.Kind.DRAW)
                .or(() -> offer(state.takeBackOffer(), Proposal.Kind.TAKE_BACK))
                .or(() -> offer(state.rematchOffer(), Proposal.Kind.REMATCH));
    }

    /** Whether this is an older state that arrived late. */
    boolean precedes(CheckedState other) {
        return state.epoch() != other.state.epoch()
                ? state.epoch() < other.state.epoch()
                : state.moves().size() < other.state.moves().size() || (other.isOver() && !isOver());
    }

    private static Optional<Proposal> offer(@Nullable Side from, Proposal.Kind kind) {
        return Optional.ofNullable(from).map(side -> new Proposal(side, kind));
    }
}
