package org.janggi.engine.session;

/** Ends the calls to a watcher. */
@FunctionalInterface
public interface Subscription {
    void cancel();
}
