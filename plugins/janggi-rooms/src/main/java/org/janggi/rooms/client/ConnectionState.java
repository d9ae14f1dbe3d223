package org.janggi.rooms.client;

import java.util.EnumMap;
import java.util.Map;
import org.janggi.engine.remote.Status;
import org.janggi.engine.rules.Side;
import org.janggi.rooms.protocol.Occupant;
import org.janggi.rooms.protocol.Role;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle;

/** The state of one's own connection. */
enum ConnectionState {
    UP("connected", Status.Level.GOOD),
    DOWN("reconnecting", Status.Level.WAITING),
    GIVEN_UP("notConnected", Status.Level.LOST),
    GONE("roomGone", Status.Level.LOST),
    REPLACED("seatTaken", Status.Level.LOST);

    private final String key;
    private final Status.Level level;

    ConnectionState(String key, Status.Level level) {
        this.key = key;
        this.level = level;
    }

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
                statuses.put(side, hostMayHaveLeft ? GIVEN_UP.own() : own());
            } else if (this != UP || view == null || view.state().players() == null) {
                statuses.put(side, status("unknown", Status.Level.WAITING));
            } else {
                statuses.put(side, ofOther(view, side, now));
            }
        }
        return statuses;
    }

    private Status own() {
        return status(key, level);
    }

    private static Status ofOther(CheckedState view, Side side, long now) {
        Occupant occupant = view.occupant(side).orElse(null);
        if (occupant == null) {
            return view.game() == null ? status("seatFree", Status.Level.WAITING) : status("left", Status.Level.LOST);
        } else if (occupant.connected()) {
            return UP.own();
        }
        Long millis = view.claimInMillis(side, now).orElse(null);
        if (millis == null || view.seat() == Role.SPECTATOR) {
            return status("away", Status.Level.LOST);
        }
        return millis == 0
                ? status("claimNow", Status.Level.LOST)
                : new Status(
                        NbBundle.getMessage(ConnectionState.class, "claimIn", (millis + 999) / 1000),
                        Status.Level.LOST);
    }

    private static Status status(String key, Status.Level level) {
        return new Status(NbBundle.getMessage(ConnectionState.class, key), level);
    }
}
