package org.janggi.files.open;

import java.awt.EventQueue;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.PlayedGames;
import org.janggi.engine.records.Records;
import org.janggi.engine.rules.InvalidPositionException;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Session;
import org.janggi.engine.settings.Settings;
import org.janggi.files.list.GameList;
import org.janggi.files.read.Listing;
import org.janggi.files.read.RecentFiles;
import org.janggi.files.read.RecordLocation;
import org.janggi.files.read.Row;
import org.janggi.files.read.Scan;
import org.janggi.files.read.Source;
import org.janggi.files.ui.BoardFocus;
import org.janggi.files.ui.Dialogs;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.util.RequestProcessor;

/** Opens records for review. Call it on the event thread; it reads in the background. */
@Messages({
    "cannotOpenTitle=Cannot open",
    "# {0} - file name",
    "# {1} - cause",
    "cannotOpen=“{0}” cannot be opened.\n\n{1}"
})
public final class Opener {
    /** With two threads, a new file need not wait for a long list to notice that it has been replaced. */
    private static final RequestProcessor READERS = new RequestProcessor(Opener.class.getName(), 2);

    private static final AtomicInteger REQUESTS = new AtomicInteger();
    private static final AtomicInteger LISTED_REQUEST = new AtomicInteger();

    private Opener() {}

    static void openFiles(List<Path> files) {
        Opening opening = new Opening(true);
        READERS.execute(() -> opening.scan(
                files.stream().<Source>map(Source.OnDisk::of).distinct().toList()));
    }

    /** Opens a record, or a position as a game without moves. */
    static void openText(String text) {
        Source pasted = new Source.Pasted(text);
        Opening opening = new Opening(true);
        try {
            PastedPosition.in(text)
                    .ifPresentOrElse(
                            game -> opening.first(new RecordLocation(pasted, 1), game),
                            () -> READERS.execute(() -> opening.scan(List.of(pasted))));
        } catch (InvalidPositionException e) {
            refuse(pasted.name(), String.valueOf(e.getMessage()));
        }
    }

    /** Notes that the app has written a file, whose list may be on view. */
    public static void written(Path file) {
        recentFiles().add(file);
        List<Source> listed = GameList.shared().listing().sources();
        if (listed.contains(new Source.OnDisk(file))) {
            Opening again = new Opening(false);
            READERS.execute(() -> again.scan(listed));
        }
    }

    static void refuse(String name, String cause) {
        EventQueue.invokeLater(() -> Dialogs.tell(Bundle.cannotOpenTitle(), Bundle.cannotOpen(name, cause)));
    }

    static RecentFiles recentFiles() {
        return new RecentFiles(Lookup.getDefault().lookup(Settings.class));
    }

    /** A game played here saves its own notes, and must not have two sets of them. */
    private static Origin originOf(RecordLocation location) {
        PlayedGames played = Lookup.getDefault().lookup(PlayedGames.class);
        return RecordLocation.fileOf(location)
                .filter(file -> played != null
                        && Source.OnDisk.of(played.folder()).file().equals(file.getParent()))
                .map(file -> played.originOf(file))
                .orElse(location);
    }

    /** One request. A later one wins the board, and a later list wins the window. */
    private static final class Opening implements Scan.Listener {
        private final int request;
        private final boolean asked;
        private boolean presented;

        /** @param asked whether the player asked for it; if not, it only brings the list up to date */
        Opening(boolean asked) {
            this.asked = asked;
            request = asked ? REQUESTS.incrementAndGet() : LISTED_REQUEST.get();
        }

        void scan(List<Source> sources) {
            new Scan(sources, Scan.MOST_ROWS, this).run(Lookup.getDefault().lookup(Records.class));
        }

        @Override
        public boolean isWanted() {
            return request >= LISTED_REQUEST.get();
        }

        @Override
        public void first(RecordLocation location, Game game) {
            Origin origin = originOf(location);
            EventQueue.invokeLater(() -> {
                if (asked && request == REQUESTS.get()) {
                    GameList.shared().cancelChoice();
                    RecordLocation.fileOf(location).ifPresent(recentFiles()::add);
                    Lookup.getDefault().lookup(Session.class).open(origin, game);
                    BoardFocus.request();
                }
            });
        }

        @Override
        public void listed(Listing listing) {
            EventQueue.invokeLater(() -> {
                if (isWanted()) {
                    show(listing);
                }
            });
        }

        private void show(Listing listing) {
            if (presented || (!asked && listing.extent() != Listing.Extent.GROWING)) {
                GameList.shared().update(listing);
            } else if (asked && listing.rows().size() > 1) {
                presented = true;
                LISTED_REQUEST.set(request);
                GameList.shared().present(listing);
            }
            List<Row.Fault> faults = listing.faults();
            boolean noGame =
                    !faults.isEmpty() && faults.size() == listing.rows().size();
            if (asked && noGame && listing.extent() != Listing.Extent.GROWING) {
                refuse(faults.get(0).location().source().name(), faults.get(0).message());
            }
        }
    }
}
