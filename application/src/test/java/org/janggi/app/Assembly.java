package org.janggi.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The app as the build has assembled it. */
final class Assembly {
    static final Path FOLDER = Path.of(System.getProperty("janggi.app", "target/janggi"));

    private Assembly() {}

    /** Copies the app, without the files whose names match. */
    static Path copyWithout(Predicate<String> names, Path target) throws IOException {
        return copy(FOLDER, names, target);
    }

    static Path copy(Path source, Predicate<String> leftOut, Path target) throws IOException {
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.toList()) {
                Path copy = target.resolve(source.relativize(file));
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy);
                } else if (!leftOut.test(file.getFileName().toString())) {
                    Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
        return target;
    }
}
