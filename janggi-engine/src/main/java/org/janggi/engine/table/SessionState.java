package org.janggi.engine.table;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.remote.RemoteGame;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Series;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Stage;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of the session, and the steps from one state to the next.
 *
 * @param match null during the setup
 */
record SessionState(
        @Nullable Match match, Lobby lobby, OnView view, Series series, Studies studies, NoticesAndArrows notices)
        implements StateSnapshot {
    static final SessionState EMPTY = new SessionState(
            null,
            new Lobby(null, null, null),
            OnView.Present.NOW,
            new Series(List.of()),
            Studies.NONE,
            NoticesAndArrows.NONE);

    /** What outlasts a game: what the setup starts from, and a remote player. */
    record Lobby(
            @Nullable GamePlan lastPlan,
            @Nullable Position offeredStart,
            @Nullable Remote remote) {}

    SessionState start(GamePlan plan, long now) {
        return toSetup(null).withMatch(Match.start(plan, now));
    }

    SessionState toSetup(@Nullable Position offered) {
        return new SessionState(
                null, new Lobby(lobby.lastPlan(), offered, null), OnView.Present.NOW, series, studies, notices);
    }

    /** The view comes to the present when there is something new for the person here to take part in. */
    SessionState report(Remote next) {
        Match reported = next.state() instanceof RemoteGame game ? Remote.matchOf(game, match) : null;
        Remote before = lobby.remote();
        boolean sameGame = match == null
                ? reported == null
                : reported != null && reported.file().equals(match.file());
        boolean isFirst = before == null || !before.player().equals(next.player());
        boolean calls = isFirst
                ? reported == null || !sameGame
                : !sameGame && (next.state().company().seat() != null || !(view instanceof OpenStudy));
        SessionState joined = new SessionState(
                sameGame ? match : null,
                new Lobby(lobby.lastPlan(), null, next),
                calls ? OnView.Present.NOW : view,
                series,
                studies,
                notices);
        return reported == null ? joined : joined.withMatch(reported);
    }

    /** A game enters the series here and nowhere else, at the moment when it stops running. */
    SessionState withMatch(Match next) {
        boolean pastIsGone = view instanceof OnView.Past past
                && (!next.isRunning()
                        || past.cursor().depth() >= next.game().end().moveCount());
        return new SessionState(
                next,
                new Lobby(next.remoteId() == null ? next.plan() : lobby.lastPlan(), null, lobby.remote()),
                pastIsGone ? OnView.Present.NOW : view,
                next.isRunning() || (match != null && !match.isRunning()) ? series : seriesWith(next),
                studies,
                notices);
    }

    SessionState withView(OnView other) {
        return new SessionState(
                match, lobby, other, series, other instanceof OpenStudy study ? studies.keep(study) : studies, notices);
    }

    SessionState withStudies(Studies others) {
        return new SessionState(match, lobby, view, series, others, notices);
    }

    SessionState withNotices(NoticesAndArrows others) {
        return new SessionState(match, lobby, view, series, studies, others);
    }

    /** Changes a study, whether it is on view or was left. */
    SessionState changeStudy(Origin origin, UnaryOperator<OpenStudy> change) {
        Studies others = studies.without(origin);
        if (view instanceof OpenStudy study && study.origin().equals(origin)) {
            return withStudies(others).withView(change.apply(study));
        }
        return withStudies(studies.find(origin).map(change).map(others::keep).orElse(others));
    }

    SessionState play(Move move, long now) {
        return view instanceof OpenStudy study
                ? withView(study.play(move))
                : withMatch(requireMatch().play(move, now));
    }

    SessionState show(Cursor cursor) {
        if (stage() == Stage.SETUP || !game().contains(cursor)) {
            return this;
        }
        if (view instanceof OpenStudy study) {
            return withView(study.at(cursor));
        }
        return withView(seriesGame()
                .map(this::studyOf)
                .<OnView>map(study -> study.at(study.game().contains(cursor) ? cursor : Cursor.START))
                .orElse(cursor.depth() == game().end().moveCount() ? OnView.Present.NOW : new OnView.Past(cursor)));
    }

    OpenStudy studyOf(SeriesGame entry) {
        return studies.find(entry.origin()).orElseGet(() -> OpenStudy.of(entry.origin(), entry.game()));
    }

    @Override
    public boolean allows(Command command) {
        return Commands.allowed(this, command);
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
}
