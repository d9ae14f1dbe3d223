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
record Table(@Nullable Match match, Lobby lobby, Focus focus, Series series, Studies studies, Remarks remarks)
        implements TableSnapshot {
    static final Table EMPTY = new Table(
            null, new Lobby(null, null, null), Focus.Present.NOW, new Series(List.of()), Studies.NONE, Remarks.NONE);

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
