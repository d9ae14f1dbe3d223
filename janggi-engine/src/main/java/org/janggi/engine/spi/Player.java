package org.janggi.engine.spi;

import java.util.Optional;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;

/** Plays one side for someone who is not at this screen. It is called on the event thread, and must not block it. */
public interface Player {

    /**
     * The game has started, changed or ended, or there is a proposal. Earlier seats are out of date: stop work on them.
     * A player may be seated again, on either side, for the next game.
     */
    void follow(Seat seat);

    /** No more games will follow: release threads and connections. */
    default void leave() {}

    /**
     * Its setup for another game, or nothing to keep the last one.
     *
     * @param hansSetup Han chooses first, so this is present for Cho
     */
    default Optional<Setup> chooseSetup(RuleSet rules, Side side, Optional<Setup> hansSetup) {
        return Optional.empty();
    }

    /** What is saved with a running game, asked on any thread. Without it the game comes back as one for two people. */
    default Optional<Memento> memento() {
        return Optional.empty();
    }

    /**
     * @param opponentId of the {@link Opponent} that will {@linkplain Opponent#resume resume} the player
     * @param state one short line
     */
    record Memento(String opponentId, String state) {}
}
