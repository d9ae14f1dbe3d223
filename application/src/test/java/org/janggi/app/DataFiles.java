package org.janggi.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.janggi.driver.App;

/** What an app has written to its data folder so far. */
final class DataFiles {
    private DataFiles() {}

    static String current(App app) {
        return read(app.folders().home().resolve("current.pgn"));
    }

    static List<String> games(App app) {
        try (Stream<Path> files = Files.list(app.folders().home().resolve("games"))) {
            return files.filter(file -> file.toString().endsWith(".pgn"))
                    .map(DataFiles::read)
                    .toList();
        } catch (NoSuchFileException none) {
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (NoSuchFileException none) {
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
