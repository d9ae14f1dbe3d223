package org.janggi.engine.state;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.janggi.engine.remote.RemotePlayer;
import org.janggi.engine.rules.Side;
import org.janggi.engine.spi.Player;
import org.janggi.engine.spi.Seat;
import org.jspecify.annotations.Nullable;

/** Tells the players of each new revision of their game, and lets go of those who have no part in the next. */
final class PlayerNotifier {
    private final BiFunction<Match, Side, Seat> seats;
    private @Nullable Match followed;
    private @Nullable RemotePlayer remote;

    PlayerNotifier(BiFunction<Match, Side, Seat> seats) {
        this.seats = seats;
    }

    void follow(SessionState state) {
        RemotePlayer before = remote;
        Remote present = state.remote();
        remote = present == null ? null : present.player();
        if (before != null && !before.equals(remote)) {
            SnapshotPublisher.guarded(before::leave);
        }
        Match match = state.match();
        if (Objects.equals(match, followed)) {
            return;
        }
        List<Player> staying = players(match).toList();
        players(followed)
                .filter(player -> !staying.contains(player))
                .forEach(player -> SnapshotPublisher.guarded(player::leave));
        followed = match;
        for (Side side : Side.values()) {
            Player player = match == null ? null : match.plan().entrant(side).player();
            if (match != null && player != null) {
                SnapshotPublisher.guarded(() -> player.follow(seats.apply(match, side)));
            }
        }
    }

    private static Stream<Player> players(@Nullable Match match) {
        return match == null
                ? Stream.empty()
                : Stream.of(Side.values())
                        .flatMap(side ->
                                Stream.ofNullable(match.plan().entrant(side).player()));
    }
}
