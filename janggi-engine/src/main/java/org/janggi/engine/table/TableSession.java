package org.janggi.engine.table;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Notes;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.spi.Player;
import org.jspecify.annotations.Nullable;
import org.openide.util.Exceptions;
import org.openide.util.Mutex;
import org.openide.util.lookup.ServiceProvider;
import org.openide.util.lookup.ServiceProviders;

/** Holds the current {@link Table}, and tells watchers and players of each new one. */
@ServiceProviders({@ServiceProvider(service = Session.class), @ServiceProvider(service = TableSession.class)})
public final class TableSession implements Session {
    private final Executor sessionThread;
    private final List<Consumer<Snapshot>> watchers = new CopyOnWriteArrayList<>();
    private final Queue<Table> unannounced = new ArrayDeque<>();
    private Table table = Table.EMPTY;
    private @Nullable Match followed;

    public TableSession() {
        this(Mutex.EVENT::postReadRequest);
    }

    /** @param sessionThread runs a player's answer later, on the thread that calls this session */
    public TableSession(Executor sessionThread) {
        this.sessionThread = sessionThread;
    }

    @Override
    public Snapshot snapshot() {
        return table;
    }

    @Override
    public Subscription watch(Consumer<Snapshot> watcher) {
        watchers.add(watcher);
        watcher.accept(table);
        return () -> watchers.remove(watcher);
    }

    @Override
    public void start(GamePlan plan) {
        publish(table.start(plan));
    }

    @Override
    public Optional<Refusal> play(Move move) {
        Optional<Refusal> refusal = table.inputRefusal().or(() -> table.state().refusal(move));
        if (refusal.isEmpty()) {
            publish(table.play(move));
        }
        return refusal;
    }

    @Override
    public void send(Command command) {
        if (table.allows(command)) {
            publish(Commands.apply(table, command));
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

    /** Tells the store of each new table's match, null during the setup. */
    public void watchMatch(Consumer<@Nullable Match> watcher) {
        watch(snapshot -> watcher.accept(((Table) snapshot).match()));
    }

    /** Goes on with a game from before a restart. */
    public void resume(Match match) {
        publish(table.withMatch(match));
    }

    /** Brings back edits that were not saved before a restart, without showing them. */
    public void recover(Origin origin, Game edited) {
        Game blank = Game.start(edited.rules(), edited.startPosition());
        publish(table.withStudies(
                table.studies().keep(OpenStudy.of(origin, edited).savedAs(origin, blank))));
    }

    public void showNotice(@Nullable String notice) {
        publish(table.withNotice(notice));
    }

    /** A watcher may send a command, so tables queue up: everyone hears of each, in order. */
    private void publish(Table next) {
        if (next.equals(table)) {
            return;
        }
        table = next;
        boolean announcing = !unannounced.isEmpty();
        unannounced.add(next);
        while (!announcing && !unannounced.isEmpty()) {
            Table announced = unannounced.element();
            watchers.forEach(watcher -> guarded(() -> watcher.accept(announced)));
            tellPlayers(announced.match());
            unannounced.remove();
        }
    }

    private void tellPlayers(@Nullable Match match) {
        if (Objects.equals(match, followed)) {
            return;
        }
        List<Player> staying = players(match).toList();
        players(followed).filter(player -> !staying.contains(player)).forEach(player -> guarded(player::leave));
        followed = match;
        for (Side side : Side.values()) {
            Player player = match == null ? null : match.plan().entrant(side).player();
            if (match != null && player != null) {
                guarded(() -> player.follow(new PlayerSeat(match, side, change -> answer(match, change))));
            }
        }
    }

    private void answer(Match seen, UnaryOperator<Match> change) {
        sessionThread.execute(() -> {
            Match now = table.match();
            if (now != null && now.isRunning() && now.game().equals(seen.game())) {
                publish(table.withMatch(change.apply(now)));
            }
        });
    }

    private static Stream<Player> players(@Nullable Match match) {
        return match == null
                ? Stream.empty()
                : Stream.of(Side.values())
                        .flatMap(side ->
                                Stream.ofNullable(match.plan().entrant(side).player()));
    }

    /** One plugin's failure must not stop the game for the rest. */
    private static void guarded(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException | LinkageError | AssertionError e) {
            Exceptions.printStackTrace(e);
        }
    }
}
