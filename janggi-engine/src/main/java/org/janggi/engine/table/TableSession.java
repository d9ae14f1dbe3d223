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
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.spi.Player;
import org.jspecify.annotations.Nullable;
import org.openide.util.Exceptions;
import org.openide.util.Mutex;
import org.openide.util.lookup.ServiceProvider;

/** Holds the current {@link Table}, and tells watchers and players of each new one. */
@ServiceProvider(service = Session.class)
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
    TableSession(Executor sessionThread) {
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
            publish(table.withMatch(table.requireMatch().play(move)));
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
        publish(table.withFocus(new Focus.Study(game, game.game().endOfLine(Cursor.START))));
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
