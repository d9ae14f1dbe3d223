package org.janggi.engine.table;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Proposal;
import org.janggi.engine.session.Series;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of the session.
 *
 * @param match null during the setup
 * @param latestPlan outlives its match, so that the setup can keep the seating
 */
record Table(@Nullable Match match, @Nullable GamePlan latestPlan, Focus focus, Series series) implements Snapshot {
    static final Table EMPTY = new Table(null, null, Focus.PRESENT, new Series(List.of()));

    private static final Game NO_GAME = Game.start(RuleSet.DEFAULT, Position.start());

    Table start(GamePlan plan) {
        return new Table(null, plan, Focus.PRESENT, series).withMatch(Match.start(plan));
    }

    Table toSetup() {
        return new Table(null, latestPlan, Focus.PRESENT, series);
    }

    /** A game enters the series here and nowhere else, at the moment when it stops running. */
    Table withMatch(Match next) {
        if (next.isRunning()) {
            boolean pastIsGone = focus instanceof Focus.Past past
                    && past.cursor().depth() >= next.game().end().moveCount();
            return new Table(next, latestPlan, pastIsGone ? Focus.PRESENT : focus, series);
        }
        SeriesGame entry = new SeriesGame(
                series.games().size() + 1,
                next.game(),
                next.plan().entrant(Side.CHO).participant(),
                next.plan().entrant(Side.HAN).participant());
        Series longer = new Series(
                Stream.concat(series.games().stream(), Stream.of(entry)).toList());
        return new Table(next, latestPlan, focus instanceof Focus.Study ? focus : Focus.PRESENT, longer);
    }

    Table withFocus(Focus other) {
        return new Table(match, latestPlan, other, series);
    }

    Table show(Cursor cursor) {
        if (stage() == Stage.SETUP || !game().contains(cursor)) {
            return this;
        }
        return withFocus(seriesGame()
                .<Focus>map(entry -> new Focus.Study(entry, cursor))
                .orElse(cursor.depth() == game().end().moveCount() ? Focus.PRESENT : new Focus.Past(cursor)));
    }

    Match requireMatch() {
        return Objects.requireNonNull(match);
    }

    @Override
    public Stage stage() {
        if (focus instanceof Focus.Study) {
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
        if (focus instanceof Focus.Study study) {
            return study.entry().game();
        }
        return match == null ? NO_GAME : match.game();
    }

    @Override
    public Cursor cursor() {
        if (focus instanceof Focus.Study study) {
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
        if (focus instanceof Focus.Study study) {
            return study.entry().participant(side);
        }
        return match == null
                ? Participant.named("")
                : match.plan().entrant(side).participant();
    }

    @Override
    public boolean isLocal(Side side) {
        return match == null || match.isLocal(side);
    }

    @Override
    public Optional<Refusal> inputRefusal() {
        return Optional.ofNullable(
                switch (stage()) {
                    case SETUP -> Refusal.NOT_STARTED;
                    case LOOKING_BACK -> Refusal.LOOKING_BACK;
                    case RESULT, REVIEW -> Refusal.GAME_OVER;
                    case PLAYING -> isLocal(state().sideToMove()) ? null : Refusal.OPPONENTS_TURN;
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
        return Optional.ofNullable(latestPlan);
    }

    @Override
    public Optional<SeriesGame> seriesGame() {
        if (focus instanceof Focus.Study study) {
            return Optional.of(study.entry());
        }
        List<SeriesGame> games = series.games();
        return home() == Stage.RESULT ? Optional.of(games.get(games.size() - 1)) : Optional.empty();
    }
}
