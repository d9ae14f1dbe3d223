package org.janggi.rooms.server;

import java.util.HashMap;
import java.util.Map;

/** Slows the guessing of codes. An address's joins wait their turn, so one guesser does not lock out a whole club. */
final class WrongCodeLimiter {
    private static final int PER_SECOND = 2;

    private final Map<String, TokenBucket> byAddress = new HashMap<>();
    private final Map<Connection, Integer> byConnection = new HashMap<>();
    private final int limit;

    WrongCodeLimiter(int limit) {
        this.limit = limit;
    }

    boolean mustWait(Connection connection, long now) {
        TokenBucket bucket = byAddress.get(connection.address());
        return bucket != null && bucket.isSpent(now);
    }

    /** Counts a wrong guess, and tells whether the connection may stay. */
    boolean miss(Connection connection, long now) {
        byAddress
                .computeIfAbsent(connection.address(), unused -> new TokenBucket(2.0 * limit, PER_SECOND, now))
                .take(now);
        return byConnection.merge(connection, 1, Integer::sum) <= limit;
    }

    void forgetOld(long now) {
        byAddress.values().removeIf(bucket -> bucket.isFull(now));
        byConnection.keySet().removeIf(Connection::isClosed);
    }
}
