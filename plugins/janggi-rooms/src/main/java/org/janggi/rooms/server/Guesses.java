package org.janggi.rooms.server;

import java.util.HashMap;
import java.util.Map;

/** Slows the guessing of codes. An address's joins wait their turn, so one guesser does not lock out a whole club. */
final class Guesses {
    private static final int PER_SECOND = 2;

    private final Map<String, Allowance> byAddress = new HashMap<>();
    private final Map<Connection, Integer> byConnection = new HashMap<>();
    private final int limit;

    Guesses(int limit) {
        this.limit = limit;
    }

    boolean mustWait(Connection connection, long now) {
        Allowance allowance = byAddress.get(connection.address());
        return allowance != null && allowance.isSpent(now);
    }

    /** Counts a wrong guess, and tells whether the connection may stay. */
    boolean miss(Connection connection, long now) {
        byAddress
                .computeIfAbsent(connection.address(), unused -> new Allowance(2.0 * limit, PER_SECOND, now))
                .take(now);
        return byConnection.merge(connection, 1, Integer::sum) <= limit;
    }

    void forgetOld(long now) {
        byAddress.values().removeIf(allowance -> allowance.isFull(now));
        byConnection.keySet().removeIf(Connection::isClosed);
    }
}
