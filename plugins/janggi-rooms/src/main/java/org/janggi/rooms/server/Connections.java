package org.janggi.rooms.server;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The open connections, within their limits. */
final class Connections {
    private final Set<Connection> open = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> byAddress = new HashMap<>();
    private final ServerLimits limits;

    Connections(ServerLimits limits) {
        this.limits = limits;
    }

    synchronized boolean add(Connection connection) {
        if (open.size() >= limits.connections
                || byAddress.getOrDefault(connection.address(), 0) >= limits.connectionsPerAddress) {
            return false;
        }
        byAddress.merge(connection.address(), 1, Integer::sum);
        return open.add(connection);
    }

    synchronized void remove(Connection connection) {
        if (open.remove(connection)) {
            byAddress.computeIfPresent(connection.address(), (address, count) -> count == 1 ? null : count - 1);
        }
    }

    void checkSilence(long now) {
        open.forEach(connection -> connection.checkSilence(now));
    }
}
