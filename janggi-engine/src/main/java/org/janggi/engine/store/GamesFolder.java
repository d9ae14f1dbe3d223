package org.janggi.engine.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.PgnMerge;
import org.janggi.engine.records.PlayedGames;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.DataFolder;
import org.janggi.engine.settings.FileFailure;
import org.janggi.engine.state.PlayedFile;
import org.jspecify.annotations.Nullable;
import org.openide.util.lookup.ServiceProvider;
import org.openide.util.lookup.ServiceProviders;

/** The one writer of {@code games/}. */
@ServiceProviders({@ServiceProvider(service = PlayedGames.class), @ServiceProvider(service = GamesFolder.class)})
public final class GamesFolder implements PlayedGames {
    private static final Logger LOG = Logger.getLogger(GamesFolder.class.getName());

    private final Path folder;
    private final Path lockFile;
    private final List<Consumer<PlayedFile>> updateWatchers = new CopyOnWriteArrayList<>();
    private final List<Consumer<Path>> watchers = new CopyOnWriteArrayList<>();

    public GamesFolder() {
        this(DataFolder.locate());
    }

    public GamesFolder(Path dataFolder) {
        folder = dataFolder.resolve("games");
        lockFile = dataFolder.resolve("locks").resolve("games.lock");
    }

    @Override
    public Path folder() {
        return folder;
    }

    @Override
    public Origin originOf(Path file) {
        return new PlayedFile(String.valueOf(file.getFileName()));
    }

    @Override
    public Subscription watch(Consumer<Path> watcher) {
        watchers.add(watcher);
        return () -> watchers.remove(watcher);
    }

    boolean holds(PlayedFile played) {
        return Files.exists(folder.resolve(played.name()));
    }

    @Override
    public Game read(Path file) throws IOException {
        try {
            return Pgn.read(TextFiles.readStrictly(file));
        } catch (CharacterCodingException e) {
            throw new IOException(FileFailure.describe(e), e);
        }
    }

    @Override
    public boolean update(Path file, UnaryOperator<Game> change) throws IOException {
        boolean changed = withLock(() -> {
            Game stored = read(file);
            String text = Pgn.write(change.apply(stored));
            return !text.equals(Pgn.write(stored)) && write(file, text);
        });
        if (changed) {
            tellWatchers(file);
            updateWatchers.forEach(watcher -> watcher.accept(new PlayedFile(String.valueOf(file.getFileName()))));
        }
        return changed;
    }

    @Override
    public void locked(FileWork work) throws IOException {
        withLock(() -> {
            work.run();
            return true;
        });
    }

    /** Hears of each {@link #update}, on its thread. */
    void watchUpdates(Consumer<PlayedFile> watcher) {
        updateWatchers.add(watcher);
    }

    /** Files a game, unless a version with notes got there first. */
    void add(PlayedFile played, Game game) throws IOException {
        Path file = folder.resolve(played.name());
        if (withLock(() -> !Files.isRegularFile(file) && write(file, Pgn.write(game)))) {
            tellWatchers(file);
        }
    }

    /** As {@link Origin.Kept#save(Game, Game)}. */
    Game save(PlayedFile played, Game base, Game edited) throws IOException {
        Path file = folder.resolve(played.name());
        Game stored = withLock(() -> {
            Files.createDirectories(folder);
            boolean existed = Files.isRegularFile(file);
            Game merged = existed ? merge(file, base, edited) : edited;
            boolean wasSetAside = existed && !Files.exists(file);
            // With no edit, a file that the player has deleted stays deleted.
            if (!base.equals(edited) || wasSetAside) {
                write(file, Pgn.write(merged));
            }
            return merged;
        });
        tellWatchers(file);
        return stored;
    }

    /** A file that has been damaged while its game was open is kept beside the new one. */
    private static Game merge(Path file, Game base, Game edited) throws IOException {
        try {
            return PgnMerge.merge(base, edited, TextFiles.readStrictly(file));
        } catch (FileSystemException outOfReach) {
            throw outOfReach;
        } catch (IOException damaged) {
            TextFiles.setAside(file);
            return edited;
        }
    }

    private static boolean write(Path file, String text) throws IOException {
        TextFiles.write(file, text);
        return true;
    }

    private void tellWatchers(Path file) {
        for (Consumer<Path> watcher : watchers) {
            try {
                watcher.accept(file);
            } catch (RuntimeException | LinkageError e) {
                LOG.log(Level.WARNING, "A watcher of the games has failed", e);
            }
        }
    }

    private interface LockedWork<T> {
        T run() throws IOException;
    }

    private synchronized <T> T withLock(LockedWork<T> work) throws IOException {
        FileChannel lock = lockOutOtherInstances();
        try (lock) {
            return work.run();
        }
    }

    /** Null where the folder cannot be locked, as on some network shares. Saving then goes on without. */
    private @Nullable FileChannel lockOutOtherInstances() {
        FileChannel channel = null;
        try {
            Files.createDirectories(lockFile.getParent());
            channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            channel.lock();
        } catch (IOException | OverlappingFileLockException e) {
            LOG.log(Level.FINE, "Cannot lock the games", e);
        }
        return channel;
    }
}
