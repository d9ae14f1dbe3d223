package org.janggi.engine.remote;

import java.util.Map;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Participant;
import org.jspecify.annotations.Nullable;

/**
 * Who is there.
 *
 * @param seat the side of the person here, or null for a spectator
 * @param statuses what the cards say of each side, if anything
 */
public record Company(@Nullable Side seat, Participant cho, Participant han, Map<Side, Status> statuses) {
    public Company {
        statuses = Map.copyOf(statuses);
    }

    public Participant participant(Side side) {
        return side == Side.CHO ? cho : han;
    }
}
