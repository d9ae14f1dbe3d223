package org.janggi.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What a running app has loaded so far, in two files that its JVM writes.
 *
 * @param log the output of {@code -Xlog:class+load}, which names every class
 * @param list that of {@code -XX:DumpLoadedClassList}, which leaves out the modules' classes but has the lambdas
 */
record Recording(Path log, Path list) {
    static Recording at(String stem) {
        return new Recording(Path.of(stem + ".log"), Path.of(stem + ".list"));
    }

    long size() {
        return log.toFile().length();
    }

    List<String> classNames() throws IOException {
        return wholeLines(log).stream()
                .filter(line -> line.contains(" source: "))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .toList();
    }

    /** The lines of the class list that describe lambdas and the like, rather than name a class. */
    List<String> directives() throws IOException {
        return wholeLines(list).stream().filter(line -> line.startsWith("@")).toList();
    }

    /** On Windows the files stay while the app runs. */
    void delete() {
        log.toFile().delete();
        list.toFile().delete();
    }

    /** The app may be in the middle of a line, or have been killed there. */
    private static List<String> wholeLines(Path file) throws IOException {
        String text = Files.readString(file, ISO_8859_1);
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }
}
