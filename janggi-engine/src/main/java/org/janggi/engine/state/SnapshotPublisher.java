package org.janggi.engine.state;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.janggi.engine.session.Subscription;
import org.openide.util.Exceptions;

/**
 * Tells the watchers and the players of each state. One of them may send a command, so states queue up and keep their
 * order.
 */
final class SnapshotPublisher {
    private final List<Consumer<? super SessionState>> watchers = new CopyOnWriteArrayList<>();
    private final Queue<SessionState> waiting = new ArrayDeque<>();
    private final Consumer<SessionState> players;

    /** @param players hears of each state after the watchers */
    SnapshotPublisher(Consumer<SessionState> players) {
        this.players = players;
    }

    Subscription subscribe(Consumer<? super SessionState> watcher, SessionState present) {
        watchers.add(watcher);
        guarded(() -> watcher.accept(present));
        return () -> watchers.remove(watcher);
    }

    void publish(SessionState next) {
        boolean publishing = !waiting.isEmpty();
        waiting.add(next);
        while (!publishing && !waiting.isEmpty()) {
            SessionState state = waiting.element();
            watchers.forEach(watcher -> guarded(() -> watcher.accept(state)));
            guarded(() -> players.accept(state));
            waiting.remove();
        }
    }

    /** One module's failure, even an Error, must not stop the other views or the saving. */
    static void guarded(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException | Error e) {
            Exceptions.printStackTrace(e);
        }
    }
}
