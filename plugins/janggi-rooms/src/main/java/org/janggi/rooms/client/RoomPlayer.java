package org.janggi.rooms.client;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Game;
import org.janggi.engine.remote.RemotePlayer;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.janggi.rooms.protocol.ClientMessage;
import org.jspecify.annotations.Nullable;
import org.openide.util.RequestProcessor;

/** The session's remote player for one room. It lives on the session's thread. */
final class RoomPlayer implements RemotePlayer, Line.Listener {
    private static final RequestProcessor TIMER = new RequestProcessor(RoomPlayer.class);
    private static final int COUNTDOWN_MILLIS = 500;
    private static final Set<Trouble> WORTH_TELLING =
            Set.of(Trouble.GONE, Trouble.REPLACED, Trouble.NONSENSE, Trouble.PORT_BUSY, Trouble.CANNOT_HOST);

    /** Whoever looks after what outlasts a connection. */
    interface Keeper {
        /** @param ticket null when there is nothing to come back to */
        void keep(@Nullable Ticket ticket);

        void tell(Trouble trouble);

        /** @param othersKnow whether the opponent is there to hear of it */
        void left(RoomPlayer player, boolean othersKnow);
    }

    private final Session session;
    private final Keeper keeper;
    private final Line line;
    private final RequestProcessor.Task countdown;
    private final Set<Trouble> told = EnumSet.noneOf(Trouble.class);

    private Ticket ticket;
    private ConnectionState connection = ConnectionState.DOWN;
    private @Nullable View view;
    private @Nullable Unconfirmed unconfirmed;
    private @Nullable Snapshot resumed;
    private boolean stopped;

    RoomPlayer(
            Session session,
            Executor sessionThread,
            Keeper keeper,
            Ticket ticket,
            Function<Line.Listener, Line> lines) {
        this.session = session;
        this.keeper = keeper;
        this.ticket = ticket;
        line = lines.apply(this);
        countdown = TIMER.create(() -> sessionThread.execute(this::report));
    }

    /** @param entry null after a restart */
    void start(@Nullable Entry entry) {
        line.start(entry);
        if (entry == null) {
            // The session shows its resumed game only in place of a file that was opened at the start.
            Optional<Study> opened = session.snapshot().study();
            session.send(Command.RETURN);
            resumed = session.snapshot();
            report();
            opened.ifPresent(study -> session.open(study.origin(), study.game()));
        } else {
            saw(entry.view(), true);
        }
    }

    Ticket ticket() {
        return ticket;
    }

    /** Goes without giving up the seat, as when the app quits. */
    void stop() {
        stopped = true;
        line.stop();
    }

    @Override
    public void choose(Setup setup) {
        if (view != null) {
            line.send(new ClientMessage.ChooseSetup(setup, view.state().epoch()));
        }
    }

    @Override
    public void play(Move move) {
        Game game = view == null ? null : view.game();
        if (view != null && game != null) {
            unconfirmed = Unconfirmed.of(view, game, move);
            line.send(unconfirmed.message());
            report();
        }
    }

    @Override
    public void send(Command command) {
        if (view != null) {
            line.send(Requests.of(command, view, view.state().moves().size() + (unconfirmed == null ? 0 : 1)));
        }
    }

    @Override
    public void leave() {
        line.send(new ClientMessage.Leave());
        stop();
        keeper.left(this, view == null || !view.missesSomeone());
    }

    @Override
    public void saw(View seen, boolean first) {
        view = seen;
        resumed = null;
        connection = ConnectionState.UP;
        ticket = ticket.at(seen);
        if (unconfirmed != null && !unconfirmed.follows(seen)) {
            unconfirmed = null;
        } else if (unconfirmed != null && first) {
            line.send(unconfirmed.message());
        }
        keeper.keep(seen.isOver() || ticket.token() == null ? null : ticket);
        report();
    }

    /** A refusal does not say what it is for. If the move was not meant, the next state brings it back. */
    @Override
    public void refused(Trouble trouble) {
        unconfirmed = null;
        report();
        if (trouble == Trouble.BUSY) {
            tellOnce(trouble);
        }
    }

    @Override
    public void dropped(Trouble trouble, boolean forGood) {
        connection = ConnectionState.after(trouble, forGood);
        report();
        if (WORTH_TELLING.contains(trouble) && (view == null || !view.isOver())) {
            tellOnce(trouble);
        }
    }

    private void tellOnce(Trouble trouble) {
        if (told.add(trouble)) {
            keeper.tell(trouble);
        }
    }

    private void report() {
        if (stopped) {
            return;
        }
        if (view == null) {
            session.report(this, Reports.beforeAnswer(ticket, connection, Objects.requireNonNull(resumed)));
            return;
        }
        long now = Clocks.now();
        for (Side side : Side.values()) {
            if (connection == ConnectionState.UP
                    && view.claimInMillis(side, now).orElse(0L) > 0) {
                countdown.schedule(COUNTDOWN_MILLIS);
            }
        }
        session.report(this, Reports.of(ticket, connection, view, unconfirmed));
    }
}
