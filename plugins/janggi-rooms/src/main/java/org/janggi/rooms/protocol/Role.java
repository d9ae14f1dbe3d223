package org.janggi.rooms.protocol;

import java.util.Optional;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** What someone is in a room. */
public enum Role {
    CHO,
    HAN,
    SPECTATOR;

    public static Role of(@Nullable Side side) {
        return side == null ? SPECTATOR : valueOf(side.name());
    }

    public Optional<Side> side() {
        return this == SPECTATOR ? Optional.empty() : Optional.of(Side.valueOf(name()));
    }
}
