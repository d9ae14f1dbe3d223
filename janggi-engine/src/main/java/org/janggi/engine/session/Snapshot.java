package org.janggi.engine.session;

import java.util.List;
import java.util.Optional;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.remote.Gathering;
import org.janggi.engine.remote.Status;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.Side;

/** All that a view needs, at one moment. Immutable, so any thread may read it. The engine alone implements it. */
public interface Snapshot {

    Stage stage();

    /** The stage that {@link Command#RETURN} leads to: setup, playing or result. */
    Stage home();

    /** This snapshot as it would be after {@link Command#RETURN}: the way to read a running game that is not on view. */
    Snapshot atHome();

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

    /** The game on view, if it is under review. */
    Optional<Study> study();

    /** Whether the cursor is on a {@linkplain Session#preview previewed} line, which {@link #study()} does not have. */
    boolean isPreview();

    /** The exercise on view. Its stage is {@link Stage#REVIEW}, and it is no study. */
    Optional<Exercise> exercise();

    /** Every study with edits that are not saved yet, whether on view or not. Leaving one never drops them. */
    List<Study> unsaved();

    /** The position that the setup offers to play from, after {@link Session#setUp}. */
    Optional<Position> offeredStart();

    /** Trouble that the player should know of, such as a full disk, until it is dismissed or over. */
    Optional<String> notice();

    /** Whether what saves itself is failing to, as on a full disk. Dismissing the notice does not end that. */
    boolean cannotSave();

    /** The clocks of the running game, also while looking back; else those that the record keeps for the move on view. */
    Optional<Clocks> clocks();

    /** Whether the running game's clocks have been stopped by {@link Command#PAUSE}, or by a restart. */
    boolean isPaused();

    /** What a remote player says of one side of the game on view. */
    Optional<Status> status(Side side);

    /** During the setup, the players of a remote game, who take its place. {@link Command#NEW_GAME} leaves them. */
    Optional<Gathering> gathering();

    /** Whether the running or just finished game is refereed elsewhere, so that Undo and a rematch are only asked for. */
    boolean isRemote();

    /** False while the person here plays a remote game: then no engine or database may suggest moves, in any position. */
    boolean allowsHelp();

    /**
     * Whether hints, an engine's arrows and a database's figures may be shown for what is on view. They may not without
     * {@link #allowsHelp()}, in an exercise, or in a running game for two unless its players have allowed them.
     */
    boolean allowsHints();

    /** What has been {@linkplain Session#suggest suggested} for the state on view, if hints are allowed. */
    List<Shape> suggestions();

    default boolean hasRunningGame() {
        return home() == Stage.PLAYING;
    }

    /** Whether two people play the game on view at this screen. */
    default boolean isSharedScreen() {
        return isLocal(Side.CHO) && isLocal(Side.HAN);
    }
}
