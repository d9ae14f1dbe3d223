package org.janggi.tactics.exercise;

import java.util.List;
import java.util.function.Consumer;
import org.janggi.engine.rules.GameState;

/** Weighs a move that is neither the solution's nor a mate. */
public interface Judge {
    /** Needs no engine. */
    Judge TAKES_BACK = (after, answer) -> {
        answer.accept(new Verdict.Wrong(List.of(), ""));
        return () -> {};
    };

    /**
     * @param after the state that the move led to
     * @param answer to be called once on the event thread, at once or later
     * @return what stops the work, when the answer is no longer wanted
     */
    Runnable weigh(GameState after, Consumer<Verdict> answer);

    /** For free play: the solution then only serves the hints, and a mate is the judge's to accept. */
    default boolean weighsEveryMove() {
        return false;
    }
}
