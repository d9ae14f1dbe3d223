package org.janggi.engine.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.PlayedGames;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.DataFolder;
import org.janggi.engine.table.PlayedFile;
import org.openide.util.lookup.ServiceProvider;
import org.openide.util.lookup.ServiceProviders;

@ServiceProviders({@ServiceProvider(service = PlayedGames.class), @ServiceProvider(service = GamesFolder.class)})
public final class GamesFolder implements PlayedGames {
    private final Path folder;
    private final List<Consumer<Path>> watchers = new CopyOnWriteArrayList<>();

    public GamesFolder() {
        this(DataFolder.locate());
    }

    GamesFolder(Path dataFolder) {
        folder = dataFolder.resolve("games");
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

    String read(PlayedFile played) throws IOException {
        return TextFiles.read(folder.resolve(played.name()));
    }

    void write(PlayedFile played, Game game) throws IOException {
        Path file = folder.resolve(played.name());
        TextFiles.write(file, Pgn.write(game));
        watchers.forEach(watcher -> watcher.accept(file));
    }
}
