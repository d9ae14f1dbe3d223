package org.janggi.engine.session;

import java.util.Optional;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.Side;

/** All that a view needs, at one moment. Immutable, so any thread may read it. The engine alone implements it. */
public interface Snapshot {

    Stage stage();

    /** The stage that {@link Command#RETURN} leads to: setup, playing or result. */
    Stage home();

    /** The game on view. During the setup it has no moves. */
    Game game();

    Cursor cursor();

    /** The state at the cursor. */
    GameState state();

    /** Who has a side in the game on view. */
    Participant participant(Side side);

    /** Whether a person at this screen plays this side of the game on view. */
    boolean isLocal(Side side);

    /** Why no piece can be picked up now, or nothing if one can. */
    Optional<Refusal> inputRefusal();

    boolean allows(Command command);

    /** What one side of the running game is waiting for the other to answer. */
    Optional<Proposal> proposal();

    /** The choices of the running or latest game, if there has been one. */
    Optional<GamePlan> lastPlan();

    Series series();

    /** The game on view as an entry of the series, if it is one. */
    Optional<SeriesGame> seriesGame();

    default boolean hasRunningGame() {
        return home() == Stage.PLAYING;
    }

    /** Whether two people play the game on view at this screen. */
    default boolean isSharedScreen() {
        return isLocal(Side.CHO) && isLocal(Side.HAN);
    }
}
