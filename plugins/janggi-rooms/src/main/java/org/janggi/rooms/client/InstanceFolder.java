package org.janggi.rooms.client;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.UUID;
import org.janggi.engine.settings.AtomicFiles;
import org.jspecify.annotations.Nullable;

/**
 * One running app's share of {@code online/} in the data folder: its saved seat, and the rooms that it hosts. A second app
 * gets another, so it never takes the seat of the first. Only the owner can open the folder, since it holds tokens.
 */
record InstanceFolder(Path folder, FileChannel lock) implements AutoCloseable {
    private static final int MAX = 32;
    private static final String TICKET = "seat.properties";

    /** The first that no other app has. */
    static InstanceFolder claim(Path online) throws IOException {
        for (int number = 1; number <= MAX; number++) {
            Optional<InstanceFolder> claimed = tryClaim(online.resolve(Integer.toString(number)));
            if (claimed.isPresent()) {
                return claimed.get();
            }
        }
        throw new IOException(online.toString());
    }

    /** One with a saved seat that an earlier run left behind. */
    static Optional<InstanceFolder> claimUnfinished(Path online) throws IOException {
        Optional<InstanceFolder> claimed = Optional.empty();
        for (int number = 1; number <= MAX && claimed.isEmpty(); number++) {
            Path folder = online.resolve(Integer.toString(number));
            claimed = Files.exists(folder.resolve(TICKET)) ? tryClaim(folder) : claimed;
        }
        return claimed;
    }

    Path rooms() {
        return folder.resolve("rooms");
    }

    /** A saved seat that cannot be read is set aside, so that the player is told only once. */
    SavedSeat read() throws IOException {
        try {
            return SavedSeat.read(savedSeat());
        } catch (IOException damaged) {
            Files.move(savedSeat(), folder.resolve("seat.damaged-" + UUID.randomUUID() + ".properties"));
            throw damaged;
        }
    }

    /** Writes a saved seat, or with null deletes it. */
    void keep(@Nullable SavedSeat savedSeat) throws IOException {
        if (savedSeat == null) {
            Files.deleteIfExists(savedSeat());
        } else {
            AtomicFiles.replace(savedSeat(), savedSeat::writeTo);
            restrict(savedSeat(), "rw-------");
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private Path savedSeat() {
        return folder.resolve(TICKET);
    }

    private static Optional<InstanceFolder> tryClaim(Path folder) throws IOException {
        restrict(Files.createDirectories(folder), "rwx------");
        FileChannel lock =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() != null) {
                return Optional.of(new InstanceFolder(folder, lock));
            }
        } catch (OverlappingFileLockException | IOException taken) {
            lock.close();
            return Optional.empty();
        }
        lock.close();
        return Optional.empty();
    }

    private static void restrict(Path path, String permissions) throws IOException {
        if (Files.getFileStore(path).supportsFileAttributeView(PosixFileAttributeView.class)) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
        }
    }
}
