package org.janggi.engine.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * One instance's share of the data folder. The first has {@code current.pgn}, a second at the same time
 * {@code current-2.pgn}, and so on. The system drops the lock when the process ends, however it ends.
 */
record InstanceSlot(Path folder, int number, FileChannel lock) implements AutoCloseable {
    static final int MAX = 32;

    /** Takes the slot with this number, unless another instance has it. */
    static Optional<InstanceSlot> tryClaim(Path folder, int number) throws IOException {
        Path locks = Files.createDirectories(folder.resolve("locks"));
        FileChannel channel =
                FileChannel.open(locks.resolve(number + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean locked = false;
        try {
            locked = channel.tryLock() != null;
        } catch (OverlappingFileLockException heldHere) {
            return Optional.empty();
        } finally {
            if (!locked) {
                channel.close();
            }
        }
        return locked ? Optional.of(new InstanceSlot(folder, number, channel)) : Optional.empty();
    }

    static Path current(Path folder, int number) {
        return folder.resolve(number == 1 ? "current.pgn" : "current-" + number + ".pgn");
    }

    static Path drafts(Path folder, int number) {
        return folder.resolve(number == 1 ? "drafts" : "drafts-" + number);
    }

    Path current() {
        return current(folder, number);
    }

    Path drafts() {
        return drafts(folder, number);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
