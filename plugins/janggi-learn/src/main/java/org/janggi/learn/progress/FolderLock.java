package org.janggi.learn.progress;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Lets one thread of one instance of the app change a folder at a time. The system unlocks it when a process dies. */
public final class FolderLock {
    public interface Work<T> {
        T run() throws IOException;
    }

    private FolderLock() {}

    /** Makes the folder if it is missing. A file lock keeps out other processes only, hence the monitor. */
    public static synchronized <T> T holding(Path folder, Work<T> work) throws IOException {
        Path file = Files.createDirectories(folder).resolve(".lock");
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            return work.run();
        }
    }
}
