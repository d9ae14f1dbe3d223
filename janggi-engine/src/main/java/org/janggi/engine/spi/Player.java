package org.janggi.engine.spi;

/** Plays one side for someone who is not at this screen. It is called on the event thread, and must not block it. */
public interface Player {

    /**
     * The game has started, changed or ended, or there is a proposal. Earlier seats are out of date: stop work on them.
     * A player may be seated again, on either side, for the next game.
     */
    void follow(Seat seat);

    /** No more games will follow: release threads and connections. */
    default void leave() {}
}
