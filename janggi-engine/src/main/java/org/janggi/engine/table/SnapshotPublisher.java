package org.janggi.engine.table;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Subscription;

/** The watchers and the players. One of them may send a command, so states queue up: all hear of each, in order. */
final class SnapshotPublisher {
    private final List<Consumer<Snapshot>> watchers = new CopyOnWriteArrayList<>();
    private final Queue<SessionState> unannounced = new ArrayDeque<>();
    private final PlayerNotifier players;

    SnapshotPublisher(PlayerNotifier players) {
        this.players = players;
    }

    Subscription subscribe(Consumer<Snapshot> watcher, SessionState present) {
        watchers.add(watcher);
        watcher.accept(present);
        return () -> watchers.remove(watcher);
    }

    void publish(SessionState next) {
        boolean announcing = !unannounced.isEmpty();
        unannounced.add(next);
        while (!announcing && !unannounced.isEmpty()) {
            SessionState announced = unannounced.element();
            watchers.forEach(watcher -> PlayerNotifier.guarded(() -> watcher.accept(announced)));
            players.follow(announced);
            unannounced.remove();
        }
    }
}
