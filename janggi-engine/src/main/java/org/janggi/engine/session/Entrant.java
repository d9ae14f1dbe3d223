package org.janggi.engine.session;

import org.janggi.engine.rules.Setup;
import org.janggi.engine.spi.Player;
import org.jspecify.annotations.Nullable;

/**
 * One side of a {@link GamePlan}.
 *
 * @param player who makes the moves, or null for a person at this screen
 */
public record Entrant(
        Participant participant, Setup setup, @Nullable Player player) {

    public static Entrant person(Participant participant, Setup setup) {
        return new Entrant(participant, setup, null);
    }

    public boolean isLocal() {
        return player == null;
    }
}
