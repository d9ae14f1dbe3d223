package org.janggi.engine.table;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.janggi.engine.clock.ClockNotes;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.game.Tags;
import org.janggi.engine.remote.Gathering;
import org.janggi.engine.remote.Status;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Proposal;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.session.Study;
import org.jspecify.annotations.Nullable;

/** Answers a view's questions from the parts of a {@link SessionState}. */
sealed interface StateSnapshot extends Snapshot permits SessionState {
    Game NO_GAME = Game.start(RuleSet.DEFAULT, Position.start());

    @Nullable
    Match match();

    SessionState.Lobby lobby();

    OnView view();

    Studies studies();

    NoticesAndArrows notices();

    default @Nullable Remote remote() {
        return lobby().remote();
    }

    @Override
    default Stage stage() {
        if (view() instanceof OpenStudy) {
            return Stage.REVIEW;
        }
        return view() instanceof OnView.Past ? Stage.LOOKING_BACK : home();
    }

    @Override
    default Stage home() {
        if (match() == null) {
            return Stage.SETUP;
        }
        return match().isRunning() ? Stage.PLAYING : Stage.RESULT;
    }

    @Override
    default Game game() {
        if (view() instanceof OpenStudy study) {
            return study.game();
        }
        return match() == null ? NO_GAME : match().game();
    }

    @Override
    default Cursor cursor() {
        if (view() instanceof OpenStudy study) {
            return study.cursor();
        }
        return view() instanceof OnView.Past past
                ? past.cursor()
                : Cursor.mainLine(game().end().moveCount());
    }

    @Override
    default GameState state() {
        return view() instanceof OnView.Present
                ? game().end()
                : game().nodeAt(cursor()).state();
    }

    @Override
    default Participant participant(Side side) {
        if (view() instanceof OpenStudy study) {
            Participant tagged = Participant.named(study.game().tag(Tags.player(side)));
            return seriesGame()
                    .map(entry -> entry.participant(side))
                    .filter(known -> known.name().equals(tagged.name()))
                    .orElse(tagged);
        }
        return match() == null
                ? Participant.named("")
                : match().plan().entrant(side).participant();
    }

    @Override
    default boolean isLocal(Side side) {
        return match() == null
                || (view() instanceof OpenStudy study && !study.origin().equals(match().file()))
                || match().isLocal(side);
    }

    @Override
    default Optional<Refusal> inputRefusal() {
        return Optional.ofNullable(
                switch (stage()) {
                    case SETUP -> Refusal.NOT_STARTED;
                    case LOOKING_BACK -> Refusal.LOOKING_BACK;
                    case RESULT -> Refusal.GAME_OVER;
                    case REVIEW -> state().outcome().isPresent() ? Refusal.GAME_OVER : null;
                    case PLAYING -> turnRefusal(requireMatch());
                });
    }

    @Override
    default Optional<Proposal> proposal() {
        return Optional.ofNullable(match()).map(Match::proposal);
    }

    @Override
    default Optional<GamePlan> lastPlan() {
        return Optional.ofNullable(lobby().lastPlan());
    }

    @Override
    default Optional<SeriesGame> seriesGame() {
        Origin origin = view() instanceof OpenStudy study ? study.origin() : match() == null ? null : match().file();
        return series().games().stream()
                .filter(entry -> entry.origin().equals(origin))
                .findFirst();
    }

    @Override
    default Optional<Study> study() {
        return view() instanceof OpenStudy study ? Optional.of(study) : Optional.empty();
    }

    @Override
    default List<Study> unsaved() {
        return studies().edited().stream()
                .filter(Study::isModified)
                .map(Study.class::cast)
                .toList();
    }

    @Override
    default Optional<Position> offeredStart() {
        return Optional.ofNullable(lobby().offeredStart());
    }

    @Override
    default Optional<String> notice() {
        return notices().notice();
    }

    @Override
    default boolean cannotSave() {
        return notices().cannotSave();
    }

    @Override
    default Optional<Clocks> clocks() {
        return view() instanceof OpenStudy study
                ? ClockNotes.at(study.game(), study.cursor())
                : Optional.ofNullable(match()).map(Match::clocks);
    }

    @Override
    default boolean isPaused() {
        return match() != null && match().isPaused() && !isRemote();
    }

    @Override
    default Optional<Status> status(Side side) {
        boolean otherGame = view() instanceof OpenStudy study
                && (match() == null || !study.origin().equals(match().file()));
        return Optional.ofNullable(otherGame ? null : remote())
                .map(remote -> remote.state().company().statuses().get(side));
    }

    @Override
    default Optional<Gathering> gathering() {
        Remote remote = remote();
        return remote != null && remote.state() instanceof Gathering gathering
                ? Optional.of(gathering)
                : Optional.empty();
    }

    @Override
    default boolean isRemote() {
        return match() != null && match().remoteId() != null;
    }

    @Override
    default boolean allowsHelp() {
        return match() == null || !isRemote() || !match().isRunning() || match().isWatched();
    }

    @Override
    default List<Shape> suggestions() {
        return allowsHelp() && !notices().suggestions().isEmpty() ? notices().shapesFor(state()) : List.of();
    }

    default Match requireMatch() {
        return Objects.requireNonNull(match());
    }

    private @Nullable Refusal turnRefusal(Match running) {
        if (running.isWatched()) {
            return Refusal.WATCHING;
        }
        Remote remote = remote();
        if (!running.isLocal(state().sideToMove())) {
            return Refusal.OPPONENTS_TURN;
        }
        return isRemote() && (remote == null || !remote.acceptsMoves()) ? Refusal.OUT_OF_TOUCH : null;
    }
}
