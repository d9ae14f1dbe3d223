package org.janggi.rooms.client;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.openide.util.RequestProcessor;

/** Keeps the saved seat on disk, in the background. */
final class SavedSeatFile implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(SavedSeatFile.class.getName());

    private final RequestProcessor disk = new RequestProcessor(SavedSeatFile.class);
    private final Path online;
    private final Consumer<RoomProblem> problems;
    private @Nullable InstanceFolder instanceFolder;
    private @Nullable SavedSeat kept;
    private boolean failing;

    SavedSeatFile(Path online, Consumer<RoomProblem> problems) {
        this.online = online;
        this.problems = problems;
    }

    void findUnfinished(Consumer<SavedSeat> found) {
        disk.execute(() -> load().map(SavedSeat::readdressed).ifPresent(found));
    }

    /** @param savedSeat null to delete it */
    void keep(@Nullable SavedSeat savedSeat) {
        disk.execute(() -> write(savedSeat));
    }

    /** Where a server inside this app keeps its rooms. It blocks. */
    synchronized Path roomsFolder() throws IOException {
        return instanceFolder().rooms();
    }

    /** Leaves the saved seat to another app. */
    void release() {
        disk.execute(this::unlock);
    }

    /** Waits for what is still to be written. */
    @Override
    public void close() {
        disk.post(this::unlock).waitFinished();
    }

    private synchronized Optional<SavedSeat> load() {
        try {
            instanceFolder = instanceFolder == null
                    ? InstanceFolder.claimUnfinished(online).orElse(null)
                    : instanceFolder;
            kept = instanceFolder == null ? null : instanceFolder.read();
        } catch (IOException damaged) {
            problems.accept(RoomProblem.BAD_SAVED_SEAT);
        }
        return Optional.ofNullable(kept);
    }

    private synchronized void write(@Nullable SavedSeat savedSeat) {
        try {
            if (!Objects.equals(savedSeat, kept)) {
                instanceFolder().keep(savedSeat);
                kept = savedSeat;
                failing = false;
            }
        } catch (IOException unwritable) {
            if (!failing && savedSeat != null) {
                problems.accept(RoomProblem.CANNOT_SAVE);
            }
            failing = true;
        }
    }

    private InstanceFolder instanceFolder() throws IOException {
        if (instanceFolder == null) {
            instanceFolder = InstanceFolder.claim(online);
        }
        return instanceFolder;
    }

    private synchronized void unlock() {
        try {
            if (instanceFolder != null) {
                instanceFolder.close();
            }
        } catch (IOException e) {
            LOG.log(Level.FINE, "The lock ends with the process", e);
        }
        instanceFolder = null;
        kept = null;
    }
}
