package org.janggi.engine.table;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.janggi.engine.clock.ClockNotes;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.game.Tags;
import org.janggi.engine.remote.Gathering;
import org.janggi.engine.remote.RemoteGame;
import org.janggi.engine.remote.Status;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Proposal;
import org.janggi.engine.session.Series;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.session.Study;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of the session.
 *
 * @param match null during the setup
 */
record Table(@Nullable Match match, Lobby lobby, Focus focus, Series series, Studies studies, Remarks remarks)
        implements Snapshot {
    static final Table EMPTY = new Table(
            null, new Lobby(null, null, null), Focus.Present.NOW, new Series(List.of()), Studies.NONE, Remarks.NONE);

    private static final Game NO_GAME = Game.start(RuleSet.DEFAULT, Position.start());

    /** What outlasts a game: what the setup starts from, and a remote player. */
    record Lobby(
            @Nullable GamePlan lastPlan,
            @Nullable Position offeredStart,
            @Nullable Remote remote) {}

    Table start(GamePlan plan, long now) {
        return toSetup(null).withMatch(Match.start(plan, now));
    }

    Table toSetup(@Nullable Position offered) {
        return new Table(null, new Lobby(lobby.lastPlan(), offered, null), Focus.Present.NOW, series, studies, remarks);
    }

    /** The view comes to the present when there is something new for the person here to take part in. */
    Table report(Remote next) {
        Match reported = next.state() instanceof RemoteGame game ? Remote.matchOf(game, match) : null;
        Remote before = lobby.remote();
        boolean sameGame = match == null
                ? reported == null
                : reported != null && reported.file().equals(match.file());
        boolean isFirst = before == null || !before.player().equals(next.player());
        boolean calls = isFirst
                ? reported == null || !sameGame
                : !sameGame && (next.state().company().seat() != null || !(focus instanceof OpenStudy));
        Table joined = new Table(
                sameGame ? match : null,
                new Lobby(lobby.lastPlan(), null, next),
                calls ? Focus.Present.NOW : focus,
                series,
                studies,
                remarks);
        return reported == null ? joined : joined.withMatch(reported);
    }

    @Nullable
    Remote remote() {
        return lobby.remote();
    }

    /** A game enters the series here and nowhere else, at the moment when it stops running. */
    Table withMatch(Match next) {
        boolean pastIsGone = focus instanceof Focus.Past past
                && (!next.isRunning()
                        || past.cursor().depth() >= next.game().end().moveCount());
        return new Table(
                next,
                new Lobby(next.remoteId() == null ? next.plan() : lobby.lastPlan(), null, lobby.remote()),
                pastIsGone ? Focus.Present.NOW : focus,
                next.isRunning() || (match != null && !match.isRunning()) ? series : seriesWith(next),
                studies,
                remarks);
    }

    Table withFocus(Focus other) {
        return new Table(
                match, lobby, other, series, other instanceof OpenStudy study ? studies.keep(study) : studies, remarks);
    }

    Table withStudies(Studies others) {
        return new Table(match, lobby, focus, series, others, remarks);
    }

    Table withRemarks(Remarks others) {
        return new Table(match, lobby, focus, series, studies, others);
    }

    /** Changes a study, whether it is on view or was left. */
    Table changeStudy(Origin origin, UnaryOperator<OpenStudy> change) {
        Studies others = studies.without(origin);
        if (focus instanceof OpenStudy study && study.origin().equals(origin)) {
            return withStudies(others).withFocus(change.apply(study));
        }
        return withStudies(studies.find(origin).map(change).map(others::keep).orElse(others));
    }

    Table play(Move move, long now) {
        return focus instanceof OpenStudy study
                ? withFocus(study.play(move))
                : withMatch(requireMatch().play(move, now));
    }

    Table show(Cursor cursor) {
        if (stage() == Stage.SETUP || !game().contains(cursor)) {
            return this;
        }
        if (focus instanceof OpenStudy study) {
            return withFocus(study.at(cursor));
        }
        return withFocus(seriesGame()
                .map(this::studyOf)
                .<Focus>map(study -> study.at(study.game().contains(cursor) ? cursor : Cursor.START))
                .orElse(cursor.depth() == game().end().moveCount() ? Focus.Present.NOW : new Focus.Past(cursor)));
    }

    OpenStudy studyOf(SeriesGame entry) {
        return studies.find(entry.origin()).orElseGet(() -> OpenStudy.of(entry.origin(), entry.game()));
    }

    Match requireMatch() {
        return Objects.requireNonNull(match);
    }

    private @Nullable Refusal turnRefusal(Match running) {
        if (running.isWatched()) {
            return Refusal.WATCHING;
        }
        Remote remote = lobby.remote();
        if (!running.isLocal(state().sideToMove())) {
            return Refusal.OPPONENTS_TURN;
        }
        return isRemote() && (remote == null || !remote.acceptsMoves()) ? Refusal.OUT_OF_TOUCH : null;
    }

    private Series seriesWith(Match finished) {
        SeriesGame entry = new SeriesGame(
                series.games().size() + 1,
                finished.game(),
                finished.plan().entrant(Side.CHO).participant(),
                finished.plan().entrant(Side.HAN).participant(),
                finished.file());
        return new Series(
                Stream.concat(series.games().stream(), Stream.of(entry)).toList());
    }

    @Override
    public Stage stage() {
        if (focus instanceof OpenStudy) {
            return Stage.REVIEW;
        }
        return focus instanceof Focus.Past ? Stage.LOOKING_BACK : home();
    }

    @Override
    public Stage home() {
        if (match == null) {
            return Stage.SETUP;
        }
        return match.isRunning() ? Stage.PLAYING : Stage.RESULT;
    }

    @Override
    public Game game() {
        if (focus instanceof OpenStudy study) {
            return study.game();
        }
        return match == null ? NO_GAME : match.game();
    }

    @Override
    public Cursor cursor() {
        if (focus instanceof OpenStudy study) {
            return study.cursor();
        }
        return focus instanceof Focus.Past past
                ? past.cursor()
                : Cursor.mainLine(game().end().moveCount());
    }

    @Override
    public GameState state() {
        return focus instanceof Focus.Present
                ? game().end()
                : game().nodeAt(cursor()).state();
    }

    @Override
    public Participant participant(Side side) {
        if (focus instanceof OpenStudy study) {
            Participant tagged = Participant.named(study.game().tag(Tags.player(side)));
            return seriesGame()
                    .map(entry -> entry.participant(side))
                    .filter(known -> known.name().equals(tagged.name()))
                    .orElse(tagged);
        }
        return match == null
                ? Participant.named("")
                : match.plan().entrant(side).participant();
    }

    @Override
    public boolean isLocal(Side side) {
        return match == null
                || (focus instanceof OpenStudy study && !study.origin().equals(match.file()))
                || match.isLocal(side);
    }

    @Override
    public Optional<Refusal> inputRefusal() {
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
    public boolean allows(Command command) {
        return Commands.allowed(this, command);
    }

    @Override
    public Optional<Proposal> proposal() {
        return Optional.ofNullable(match).map(Match::proposal);
    }

    @Override
    public Optional<GamePlan> lastPlan() {
        return Optional.ofNullable(lobby.lastPlan());
    }

    @Override
    public Optional<SeriesGame> seriesGame() {
        Origin origin = focus instanceof OpenStudy study ? study.origin() : match == null ? null : match.file();
        return series.games().stream()
                .filter(entry -> entry.origin().equals(origin))
                .findFirst();
    }

    @Override
    public Optional<Study> study() {
        return focus instanceof OpenStudy study ? Optional.of(study) : Optional.empty();
    }

    @Override
    public List<Study> unsaved() {
        return studies.edited().stream()
                .filter(Study::isModified)
                .map(Study.class::cast)
                .toList();
    }

    @Override
    public Optional<Position> offeredStart() {
        return Optional.ofNullable(lobby.offeredStart());
    }

    @Override
    public Optional<String> notice() {
        return remarks.notice();
    }

    @Override
    public Optional<Clocks> clocks() {
        return focus instanceof OpenStudy study
                ? ClockNotes.at(study.game(), study.cursor())
                : Optional.ofNullable(match).map(Match::clocks);
    }

    @Override
    public boolean isPaused() {
        return match != null && match.isPaused() && !isRemote();
    }

    @Override
    public Optional<Status> status(Side side) {
        boolean otherGame = focus instanceof OpenStudy study
                && (match == null || !study.origin().equals(match.file()));
        return Optional.ofNullable(otherGame ? null : lobby.remote())
                .map(remote -> remote.state().company().statuses().get(side));
    }

    @Override
    public Optional<Gathering> gathering() {
        Remote remote = lobby.remote();
        return remote != null && remote.state() instanceof Gathering gathering
                ? Optional.of(gathering)
                : Optional.empty();
    }

    @Override
    public boolean isRemote() {
        return match != null && match.remoteId() != null;
    }

    @Override
    public boolean allowsHelp() {
        return match == null || !isRemote() || !match.isRunning() || match.isWatched();
    }

    @Override
    public List<Shape> suggestions() {
        return allowsHelp() && !remarks.suggestions().isEmpty() ? remarks.shapesFor(state()) : List.of();
    }
}
