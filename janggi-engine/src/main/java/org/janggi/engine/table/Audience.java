package org.janggi.engine.table;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Subscription;

/** The watchers and the players. One of them may send a command, so tables queue up: all hear of each, in order. */
final class Audience {
    private final List<Consumer<Snapshot>> watchers = new CopyOnWriteArrayList<>();
    private final Queue<Table> unannounced = new ArrayDeque<>();
    private final Seating seating;

    Audience(Seating seating) {
        this.seating = seating;
    }

    Subscription admit(Consumer<Snapshot> watcher, Table present) {
        watchers.add(watcher);
        watcher.accept(present);
        return () -> watchers.remove(watcher);
    }

    void announce(Table next) {
        boolean announcing = !unannounced.isEmpty();
        unannounced.add(next);
        while (!announcing && !unannounced.isEmpty()) {
            Table announced = unannounced.element();
            watchers.forEach(watcher -> Seating.guarded(() -> watcher.accept(announced)));
            seating.follow(announced);
            unannounced.remove();
        }
    }
}
