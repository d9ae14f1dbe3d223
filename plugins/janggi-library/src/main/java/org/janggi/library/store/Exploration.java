package org.janggi.library.store;

import java.util.List;
import org.janggi.engine.rules.Move;

/**
 * What was played in a position or its mirror image.
 *
 * @param moves the most played first, as they would be played in the position that was asked about
 * @param games those that reached it, the latest first
 */
public record Exploration(List<Continuation> moves, List<GameEntry> games) {
    public static final Exploration NONE = new Exploration(List.of(), List.of());

    /** A move, and how the games in which it was played ended. */
    public record Continuation(Move move, int choWins, int draws, int hanWins, int unfinished) {
        public int games() {
            return choWins + draws + hanWins + unfinished;
        }
    }
}
