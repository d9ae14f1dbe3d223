package org.janggi.engine.table;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Notes;
import org.janggi.engine.game.Shape;
import org.janggi.engine.remote.Gathering;
import org.janggi.engine.remote.RemotePlayer;
import org.janggi.engine.remote.RemoteState;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.session.Study;
import org.janggi.engine.session.Subscription;
import org.jspecify.annotations.Nullable;
import org.openide.util.Mutex;
import org.openide.util.lookup.ServiceProvider;
import org.openide.util.lookup.ServiceProviders;

/** Holds the current {@link Table}, and tells watchers and players of each new one. */
@ServiceProviders({@ServiceProvider(service = Session.class), @ServiceProvider(service = TableSession.class)})
public final class TableSession implements Session {
    private final Executor sessionThread;
    private final LongSupplier time;
    private final FlagAlarm alarm;
    private final Audience audience =
            new Audience(new Seating((match, side) -> new PlayerSeat(match, side, change -> answer(match, change))));
    private Table table = Table.EMPTY;

    public TableSession() {
        this(Mutex.EVENT::postReadRequest, Clocks::now);
    }

    /** @param sessionThread runs a player's answer later, on the thread that calls this session */
    public TableSession(Executor sessionThread, LongSupplier time) {
        this.time = time;
        this.sessionThread = sessionThread;
        alarm = new FlagAlarm(time, () -> sessionThread.execute(this::ring));
    }

    @Override
    public Snapshot snapshot() {
        return table;
    }

    @Override
    public Subscription watch(Consumer<Snapshot> watcher) {
        return audience.admit(watcher, table);
    }

    @Override
    public void start(GamePlan plan) {
        publish(table.start(plan, time.getAsLong()));
    }

    @Override
    public Optional<Refusal> play(Move move) {
        judgeTime();
        Optional<Refusal> refusal = table.inputRefusal().or(() -> table.state().refusal(move));
        Remote remote = table.remote();
        if (refusal.isEmpty() && remote != null && table.stage() == Stage.PLAYING) {
            remote.player().play(move);
        } else if (refusal.isEmpty()) {
            publish(table.play(move, time.getAsLong()));
        }
        return refusal;
    }

    @Override
    public void send(Command command) {
        judgeTime();
        if (!table.allows(command)) {
            return;
        }
        Remote remote = table.remote();
        if (command == Command.PASS) {
            play(table.state().pass());
        } else if (remote != null && Commands.isForRemote(table, command)) {
            remote.player().send(command);
        } else {
            publish(Commands.apply(table, command, time.getAsLong()));
        }
    }

    @Override
    public void report(RemotePlayer player, RemoteState state) {
        publish(table.report(new Remote(player, state)));
    }

    @Override
    public void choose(Setup setup) {
        Remote remote = table.remote();
        if (remote != null
                && remote.state() instanceof Gathering gathering
                && gathering.choosing() != null
                && gathering.choosing() == gathering.company().seat()) {
            remote.player().choose(setup);
        }
    }

    @Override
    public void show(Cursor cursor) {
        publish(table.show(cursor));
    }

    @Override
    public void review(SeriesGame game) {
        OpenStudy study = table.studyOf(game);
        publish(table.withFocus(study.at(study.game().endOfLine(Cursor.START))));
    }

    @Override
    public void setUp(Position start) {
        publish(table.toSetup(start));
    }

    @Override
    public void open(Origin origin, Game game) {
        publish(table.withFocus(
                table.studies().find(origin).filter(Study::isModified).orElseGet(() -> OpenStudy.of(origin, game))));
    }

    @Override
    public void annotate(Notes notes) {
        if (table.focus() instanceof OpenStudy study) {
            publish(table.withFocus(study.annotate(notes)));
        }
    }

    @Override
    public void edit(UnaryOperator<Game> change) {
        if (table.focus() instanceof OpenStudy study) {
            publish(table.withFocus(study.edit(change.apply(study.game()), study.cursor())));
        }
    }

    @Override
    public void saved(Study study, Origin to) {
        publish(table.changeStudy(study.origin(), open -> open.savedAs(to, study.game())));
    }

    @Override
    public void discard(Study study) {
        publish(table.changeStudy(study.origin(), open -> OpenStudy.of(open.origin(), open.saved())));
    }

    @Override
    public void suggest(String source, GameState state, List<Shape> shapes) {
        publish(table.withRemarks(table.remarks().suggest(source, state, shapes)));
    }

    @Override
    public void tell(String notice) {
        setNotice(Notice.TOLD, notice);
    }

    /** Tells the store of each new table's match, null during the setup. */
    public void watchMatch(Consumer<@Nullable Match> watcher) {
        watch(snapshot -> watcher.accept(((Table) snapshot).match()));
    }

    /** Goes on with a game from before a restart. Its clocks wait for the player, and a remote game for its report. */
    public void resume(Match match) {
        boolean mustPass = match.remoteId() == null && match.game().end().passesAutomatically();
        publish(table.withMatch(mustPass ? match.goOn(time.getAsLong()) : match));
    }

    /** Brings back edits that were not saved before a restart, without showing them. */
    public void recover(Origin origin, Game edited) {
        Game blank = Game.start(edited.rules(), edited.startPosition());
        publish(table.withStudies(
                table.studies().keep(OpenStudy.of(origin, edited).savedAs(origin, blank))));
    }

    /** @param words null to withdraw the notice */
    public void setNotice(Notice kind, @Nullable String words) {
        publish(table.withRemarks(table.remarks().withNotice(kind, words)));
    }

    private void publish(Table next) {
        if (!next.equals(table)) {
            table = next;
            alarm.setFor(next);
            audience.announce(next);
        }
    }

    private void answer(Match seen, PlayerSeat.Change change) {
        sessionThread.execute(() -> {
            judgeTime();
            Match present = table.match();
            if (present != null && present.isRunning() && present.game().equals(seen.game())) {
                publish(table.withMatch(change.apply(present, time.getAsLong())));
            }
        });
    }

    /** Comes before every move and command, so that a late alarm saves nobody. */
    private void judgeTime() {
        Match match = table.match();
        if (match != null) {
            publish(table.withMatch(match.judgeTime(time.getAsLong())));
        }
    }

    private void ring() {
        judgeTime();
        alarm.setFor(table);
    }
}
