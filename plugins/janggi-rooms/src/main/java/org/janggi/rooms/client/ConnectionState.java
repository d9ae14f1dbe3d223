package org.janggi.rooms.client;

import java.util.EnumMap;
import java.util.Map;
import org.janggi.engine.remote.Status;
import org.janggi.engine.rules.Side;
import org.janggi.rooms.protocol.Occupant;
import org.janggi.rooms.protocol.Role;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** The state of one's own connection. */
@Messages({
    "connected=Connected",
    "reconnecting=Reconnecting…",
    "notConnected=Not connected",
    "roomGone=The room is gone",
    "seatTaken=Playing elsewhere",
    "unknown=Connection unknown",
    "seatFree=Not here yet",
    "left=Has left",
    "away=Away",
    "# {0} - seconds",
    "claimIn=Away: claim in {0,number,#} s",
    "claimNow=Away: you may claim",
    "# {0} - how many",
    "watched=Connected · {0} watching"
})
enum ConnectionState {
    UP,
    DOWN,
    GIVEN_UP,
    GONE,
    REPLACED;

    static ConnectionState after(RoomProblem problem, boolean forGood) {
        return switch (problem) {
            case GONE -> GONE;
            case REPLACED -> REPLACED;
            default -> forGood ? GIVEN_UP : DOWN;
        };
    }

    /** What both cards say. A spectator has no card, and reads on both that the connection is lost. */
    Map<Side, Status> statuses(Role seat, @Nullable CheckedState view, long now) {
        Map<Side, Status> statuses = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            if (seat == Role.of(side) || (seat == Role.SPECTATOR && this != UP)) {
                boolean hostMayHaveLeft = this == DOWN && view != null && view.isOver();
                int spectators = this == UP && view != null ? view.spectators() : 0;
                statuses.put(side, hostMayHaveLeft ? GIVEN_UP.own() : spectators > 0 ? watchedBy(spectators) : own());
            } else if (this != UP || view == null || view.state().players() == null) {
                statuses.put(side, new Status(Bundle.unknown(), Status.Level.WAITING));
            } else {
                statuses.put(side, ofOther(view, side, now));
            }
        }
        return statuses;
    }

    private Status own() {
        return switch (this) {
            case UP -> new Status(Bundle.connected(), Status.Level.GOOD);
            case DOWN -> new Status(Bundle.reconnecting(), Status.Level.WAITING);
            case GIVEN_UP -> new Status(Bundle.notConnected(), Status.Level.LOST);
            case GONE -> new Status(Bundle.roomGone(), Status.Level.LOST);
            case REPLACED -> new Status(Bundle.seatTaken(), Status.Level.LOST);
        };
    }

    private static Status watchedBy(int spectators) {
        return new Status(Bundle.watched(spectators), Status.Level.GOOD);
    }

    private static Status ofOther(CheckedState view, Side side, long now) {
        Occupant occupant = view.occupant(side).orElse(null);
        if (occupant == null) {
            return view.game() == null
                    ? new Status(Bundle.seatFree(), Status.Level.WAITING)
                    : new Status(Bundle.left(), Status.Level.LOST);
        } else if (occupant.connected()) {
            return UP.own();
        }
        Long millis = view.claimInMillis(side, now).orElse(null);
        if (millis == null || view.seat() == Role.SPECTATOR) {
            return new Status(Bundle.away(), Status.Level.LOST);
        }
        return millis == 0
                ? new Status(Bundle.claimNow(), Status.Level.LOST)
                : new Status(Bundle.claimIn((millis + 999) / 1000), Status.Level.LOST);
    }
}
