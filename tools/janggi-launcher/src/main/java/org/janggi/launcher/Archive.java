package org.janggi.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The class-data archive of one app on one Java.
 *
 * @param stem its path without an ending
 * @param javaOptions the class path and the other options with which the app will use it
 */
record Archive(Path app, Path stem, List<String> javaOptions) {
    /** Enough for a player who goes back and forth between the zip and a package. */
    private static final int KEPT = 2;

    private static final int KILLED_BY_SIGNAL = 128;

    Path file() {
        return withEnding(".jsa");
    }

    /** Exists if the archive is from a start that was cut short, and asks the next one for a better recording. */
    Path partialMark() {
        return withEnding(".partial");
    }

    /** Tells the launcher not to try at every start, and anyone who looks why. */
    Path failureMark() {
        return withEnding(".failed");
    }

    /** Makes the archive, or replaces it. It gets its name only when it is whole and on the disk. */
    boolean write(Recording recording) throws IOException, InterruptedException {
        // On Windows, Java 17 refuses to archive the classes of any loader but its own.
        List<Path> moduleJars = System.getProperty("os.name").startsWith("Windows")
                ? List.of()
                : jarsIn("platform/core", "platform/modules", "janggi/modules");
        List<String> lines =
                new ArrayList<>(ClassList.of(recording.classNames(), app, jarsIn("platform/lib"), moduleJars));
        lines.addAll(recording.directives());
        Path list = Files.write(withEnding(".classes"), lines, ISO_8859_1);
        Path draft = withEnding("-" + ProcessHandle.current().pid() + ".draft");
        try {
            int status = dump(list, draft);
            if (status != 0) {
                if (status < KILLED_BY_SIGNAL) {
                    Files.write(failureMark(), Files.readAllBytes(withEnding(".out")));
                }
                return false;
            }
            draft.toFile().setWritable(true);
            try (FileChannel channel = FileChannel.open(draft, WRITE)) {
                channel.force(true);
            }
            Files.move(draft, file(), ATOMIC_MOVE);
            return true;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Removes older archives, and whatever a maker that was killed has left. */
    void tidyFolder() throws IOException {
        try (Stream<Path> listing = Files.list(stem.resolveSibling("."))) {
            List<Path> newestFirst = listing.sorted(Comparator.comparingLong(
                                    (Path file) -> file.toFile().lastModified())
                            .reversed())
                    .toList();
            int archives = 0;
            for (Path file : newestFirst) {
                String name = file.getFileName().toString();
                if (name.endsWith(".jsa") ? ++archives > KEPT : name.matches(".*\\.(log|list|classes|draft|out)")) {
                    // Windows keeps a file that a running app has open.
                    file.toFile().delete();
                }
            }
        }
    }

    private int dump(Path list, Path target) throws IOException, InterruptedException {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        java.command().addAll(javaOptions);
        java.command().addAll(List.of("-Xshare:dump", "-XX:SharedClassListFile=" + list));
        java.command().add("-XX:SharedArchiveFile=" + target);
        return java.directory(app.toFile())
                .redirectErrorStream(true)
                .redirectOutput(withEnding(".out").toFile())
                .start()
                .waitFor();
    }

    private List<Path> jarsIn(String... folders) throws IOException {
        List<Path> jars = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.walk(app.resolve(folder))) {
                files.filter(file -> file.toString().endsWith(".jar")).forEach(jars::add);
            }
        }
        return jars;
    }

    private Path withEnding(String ending) {
        return Path.of(stem + ending);
    }
}
