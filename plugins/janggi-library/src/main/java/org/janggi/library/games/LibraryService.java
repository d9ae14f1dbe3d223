package org.janggi.library.games;

import java.awt.EventQueue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.records.PlayedGames;
import org.janggi.engine.rules.Position;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.DataFolder;
import org.janggi.library.store.GameCatalogue;
import org.janggi.library.store.GameEntry;
import org.janggi.library.store.Library;
import org.janggi.library.store.Progress;
import org.jspecify.annotations.Nullable;
import org.openide.NotifyDescriptor;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.util.RequestProcessor;

/** The app's one library, for the event thread: it does the slow work elsewhere and tells its watchers what changed. */
@Messages({"# {0} - the first trouble", "# {1} - how many more", "moreTrouble={0} ({1} more games cannot be read.)"})
public final class LibraryService {
    private static final Logger LOG = Logger.getLogger(LibraryService.class.getName());
    private static @Nullable LibraryService instance;

    /** A job that the player can watch and cancel. */
    record Job(Progress progress, IntFunction<String> caption) {}

    @FunctionalInterface
    public interface Work<T> {
        T run(Library library) throws IOException;
    }

    private final PlayedGames played = Lookup.getDefault().lookup(PlayedGames.class);
    private final Library library = new Library(DataFolder.locate().resolve("library"), played.folder());
    private final RequestProcessor writer = new RequestProcessor("Library changes");
    /** Its own thread, so that an import holds up no search. */
    private final RequestProcessor reader = new RequestProcessor("Library searches");

    private final RequestProcessor.Task refresh = writer.create(this::refreshNow);
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private final Deque<Job> jobs = new ArrayDeque<>();
    private boolean loaded;
    private String trouble = "";

    private LibraryService() {}

    /** No file is touched until there is work to do. */
    public static LibraryService get() {
        if (instance == null) {
            LibraryService created = new LibraryService();
            created.played.watch(file -> created.refreshIfWatched());
            instance = created;
        }
        return instance;
    }

    /** Calls the watcher now and after each change. */
    public Subscription watch(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
        refresh();
        return () -> watchers.remove(watcher);
    }

    /** Looks for changes, which another instance may have made. */
    public void refresh() {
        refresh.schedule(0);
    }

    public GameCatalogue catalogue() {
        return library.catalogue();
    }

    public boolean isLoaded() {
        return loaded;
    }

    /** What went wrong in the last refresh, or an empty text. */
    public String trouble() {
        return trouble;
    }

    /** Opens a game for review on the board, at the start or where it reaches a position. */
    public void open(GameEntry entry, @Nullable Position position) {
        read(
                games -> games.open(entry.source(), played::originOf, this::refreshIfWatched),
                opened -> {
                    Session session = Lookup.getDefault().lookup(Session.class);
                    session.open(opened.origin(), opened.game());
                    if (position != null) {
                        session.show(new Library.Opened(
                                        opened.origin(), session.snapshot().game())
                                .cursorAt(position));
                    }
                    Windows.activate("Board");
                },
                this::fail);
    }

    <T> void read(Work<T> work, Consumer<T> onDone, Consumer<String> onFailure) {
        reader.execute(() -> attempt(work, onDone, onFailure));
    }

    <T> void change(Work<T> work, Consumer<T> onDone) {
        writer.execute(() -> {
            attempt(work, onDone, this::fail);
            refresh();
        });
    }

    /** Runs a job once those before it have ended. If it is cancelled by exception, it has no result. */
    <T> void start(Job job, Work<T> work, Consumer<T> onDone) {
        jobs.add(job);
        announce();
        change(
                games -> {
                    try {
                        return work.run(games);
                    } finally {
                        EventQueue.invokeLater(() -> {
                            jobs.remove(job);
                            announce();
                        });
                    }
                },
                onDone);
    }

    Optional<Job> job() {
        return Optional.ofNullable(jobs.peek());
    }

    private void refreshIfWatched() {
        if (!watchers.isEmpty()) {
            refresh.schedule(300);
        }
    }

    private void refreshNow() {
        attempt(
                Library::refresh,
                troubles -> refreshed(
                        troubles.size() > 1
                                ? Bundle.moreTrouble(troubles.get(0), troubles.size() - 1)
                                : String.join("", troubles)),
                this::refreshed);
    }

    private void refreshed(String found) {
        loaded = true;
        trouble = found;
        announce();
    }

    private void announce() {
        watchers.forEach(Runnable::run);
    }

    private void fail(String cause) {
        Windows.tell(Bundle.games(), cause, NotifyDescriptor.ERROR_MESSAGE);
    }

    private <T> void attempt(Work<T> work, Consumer<T> onDone, Consumer<String> onFailure) {
        try {
            T result = work.run(library);
            EventQueue.invokeLater(() -> onDone.accept(result));
        } catch (IOException | UncheckedIOException e) {
            LOG.log(Level.FINE, "The library failed", e);
            EventQueue.invokeLater(() -> onFailure.accept(Library.causeOf(e)));
        } catch (CancellationException e) {
            LOG.log(Level.FINE, "The work was cancelled", e);
        }
    }
}
