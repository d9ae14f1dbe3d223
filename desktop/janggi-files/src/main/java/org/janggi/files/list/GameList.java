package org.janggi.files.list;

import java.awt.EventQueue;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Records;
import org.janggi.engine.session.Session;
import org.janggi.files.read.Causes;
import org.janggi.files.read.Listing;
import org.janggi.files.read.NearbyGames;
import org.janggi.files.read.RecordLocation;
import org.janggi.files.read.Row;
import org.janggi.files.ui.BoardFocus;
import org.janggi.files.ui.Dialogs;
import org.jspecify.annotations.Nullable;
import org.openide.util.ChangeSupport;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.util.RequestProcessor;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** The latest file of several games, and which of them was chosen last. It lives on the event thread. */
@Messages({
    "cannotShowTitle=Cannot open the game",
    "# {0} - game",
    "# {1} - cause",
    "cannotShow=“{0}” cannot be opened.\n\n{1}"
})
public final class GameList {
    private static final GameList SHARED = new GameList();

    private final RequestProcessor reader = new RequestProcessor(GameList.class);
    private final ChangeSupport changes = new ChangeSupport(this);
    private final AtomicInteger latestRequest = new AtomicInteger();
    private final Session session = Lookup.getDefault().lookup(Session.class);
    private @Nullable NearbyGames games;
    private Listing listing = Listing.EMPTY;
    private int chosen = -1;
    private int readings;

    private GameList() {}

    public static GameList shared() {
        return SHARED;
    }

    public Listing listing() {
        return listing;
    }

    /** Takes a new list, or a later state of the same one. */
    public void update(Listing next) {
        listing = next;
        session.snapshot()
                .study()
                .ifPresent(study -> next.indexOf(study.origin()).ifPresent(index -> chosen = index));
        changes.fireChange();
    }

    /** Takes a new list, and shows it. */
    public void present(Listing next) {
        chosen = -1;
        update(next);
        TopComponent window = WindowManager.getDefault().findTopComponent(GameListWindow.ID);
        window.open();
        window.requestVisible();
    }

    /** Drops a game that is still being read, because the player has opened something else. */
    public void cancelChoice() {
        latestRequest.incrementAndGet();
    }

    /** Calls the watcher now, and after each change. */
    void watch(Runnable watcher) {
        changes.addChangeListener(event -> watcher.run());
        watcher.run();
    }

    OptionalInt neighbour(int step) {
        return listing.neighbour(chosen, step);
    }

    void choose(int index) {
        chosen = index;
        int request = latestRequest.incrementAndGet();
        if (listing.rows().get(index) instanceof Row.Summary row) {
            readings++;
            reader.post(() -> read(row.location(), () -> request == latestRequest.get()))
                    .addTaskListener(task -> EventQueue.invokeLater(this::finishReading));
        }
        changes.fireChange();
    }

    /** Whether a chosen game is still on its way, which far into a huge file takes a while. */
    boolean isReading() {
        return readings > 0;
    }

    private void finishReading() {
        readings--;
        changes.fireChange();
    }

    private void read(RecordLocation location, BooleanSupplier wanted) {
        if (!wanted.getAsBoolean()) {
            return;
        }
        if (games == null) {
            games = new NearbyGames(Lookup.getDefault().lookup(Records.class));
        }
        try {
            Game game = games.get(location);
            EventQueue.invokeLater(() -> {
                if (wanted.getAsBoolean()) {
                    session.open(location, game);
                    BoardFocus.reveal();
                }
            });
        } catch (IOException e) {
            Dialogs.tell(Bundle.cannotShowTitle(), Bundle.cannotShow(location.title(), Causes.of(e)));
        }
    }
}
