package org.janggi.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The temporary folders of one app. They last through restarts and go when the app is closed. */
public record Folders(Path root) {

    /** The data folder, {@code JANGGI_HOME}. */
    public Path home() {
        return root.resolve("home");
    }

    public Path userdir() {
        return root.resolve("userdir");
    }

    public Path cachedir() {
        return root.resolve("cache");
    }

    Path log() {
        return userdir().resolve("var/log/messages.log");
    }

    Path console() {
        return root.resolve("console.txt");
    }

    /** Reads a file that may be missing, or cut off in the middle of a character. */
    static String read(Path file) {
        try {
            return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void delete() {
        delete(root.toFile());
    }

    /** A process that is ending may still remove files of its own, which a stream of paths would not survive. */
    private static void delete(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (children != null) {
            Stream.of(children).forEach(Folders::delete);
        }
        file.delete();
    }
}
