package org.janggi.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs beside a start that has no class-data archive, and makes one from the classes that this start loads. As a
 * process of its own it delays neither the start nor quitting, and outlives an app that is killed.
 */
public final class ArchiveMaker {
    /** A start that only hands a file to a running app never loads this. */
    private static final String MAIN_WINDOW = "org.netbeans.core.windows.view.ui.MainWindow";

    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration LONGEST_START = Duration.ofMinutes(5);
    private static final Duration FIRST_MOVES = Duration.ofMinutes(1);
    private static final double GROWTH_WORTH_ARCHIVING = 1.03;

    private final Archive archive;
    private final Recording recording;
    private final Optional<ProcessHandle> launcher;

    private ArchiveMaker(Archive archive, long launcherId) {
        this.archive = archive;
        recording = Recording.at(archive.stem() + "-" + launcherId);
        launcher = ProcessHandle.of(launcherId);
    }

    /** Takes the app's folder, the archive's stem, the launcher's process id, the class path and the app's options. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> javaOptions = new ArrayList<>(List.of("-cp", arguments[3]));
        Stream.of(arguments)
                .skip(4)
                .filter(option -> option.startsWith("-J-X") || option.startsWith("-J--"))
                .forEach(option -> javaOptions.add(option.substring("-J".length())));
        Archive archive =
                new Archive(Path.of(arguments[0]), Path.of(arguments[1]).toAbsolutePath(), javaOptions);
        new ArchiveMaker(archive, Long.parseLong(arguments[2])).run();
    }

    private void run() throws IOException, InterruptedException {
        try (FileChannel lock = FileChannel.open(archive.stem().resolveSibling("lock"), CREATE, WRITE)) {
            boolean cutShort = !awaitQuiet();
            if (!hasWindow() || lock.tryLock() == null) {
                return;
            }
            boolean first = !Files.exists(archive.file());
            boolean partial = Files.deleteIfExists(archive.partialMark());
            if (first && cutShort) {
                Files.createFile(archive.partialMark());
            }
            if (first || partial) {
                writeNowAndAfterFirstMoves();
                archive.tidyFolder();
            }
        } finally {
            recording.delete();
        }
    }

    /** Waits until the app has a window and has stopped loading classes. False if it ends before that. */
    private boolean awaitQuiet() throws IOException, InterruptedException {
        Instant limit = Instant.now().plus(LONGEST_START);
        long size = 0;
        while (appRunsBefore(limit)) {
            if (recording.size() == size && hasWindow()) {
                return true;
            }
            size = recording.size();
            Thread.sleep(POLL.toMillis());
        }
        return false;
    }

    /** The next start will probably resume a game, which takes classes that the setup did not. */
    private void writeNowAndAfterFirstMoves() throws IOException, InterruptedException {
        long archived = recording.size();
        if (!archive.write(recording)) {
            return;
        }
        Instant limit = Instant.now().plus(FIRST_MOVES);
        while (appRunsBefore(limit)) {
            Thread.sleep(POLL.toMillis());
        }
        if (recording.size() > archived * GROWTH_WORTH_ARCHIVING) {
            archive.write(recording);
        }
    }

    private boolean hasWindow() throws IOException {
        return recording.classNames().contains(MAIN_WINDOW);
    }

    private boolean appRunsBefore(Instant limit) {
        return launcher.filter(ProcessHandle::isAlive).isPresent()
                && Instant.now().isBefore(limit);
    }
}
