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

/** Keeps the ticket on disk, in the background. */
final class Tickets implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Tickets.class.getName());

    private final RequestProcessor disk = new RequestProcessor(Tickets.class);
    private final Path online;
    private final Consumer<Trouble> troubles;
    private @Nullable Locker locker;
    private @Nullable Ticket kept;
    private boolean failing;

    Tickets(Path online, Consumer<Trouble> troubles) {
        this.online = online;
        this.troubles = troubles;
    }

    void findUnfinished(Consumer<Ticket> found) {
        disk.execute(() -> load().map(Ticket::readdressed).ifPresent(found));
    }

    /** @param ticket null to delete it */
    void keep(@Nullable Ticket ticket) {
        disk.execute(() -> write(ticket));
    }

    /** Where a server inside this app keeps its rooms. It blocks. */
    synchronized Path roomsFolder() throws IOException {
        return locker().rooms();
    }

    /** Leaves the ticket to another app. */
    void release() {
        disk.execute(this::unlock);
    }

    /** Waits for what is still to be written. */
    @Override
    public void close() {
        disk.post(this::unlock).waitFinished();
    }

    private synchronized Optional<Ticket> load() {
        try {
            locker = locker == null ? Locker.claimUnfinished(online).orElse(null) : locker;
            kept = locker == null ? null : locker.read();
        } catch (IOException damaged) {
            troubles.accept(Trouble.BAD_TICKET);
        }
        return Optional.ofNullable(kept);
    }

    private synchronized void write(@Nullable Ticket ticket) {
        try {
            if (!Objects.equals(ticket, kept)) {
                locker().keep(ticket);
                kept = ticket;
                failing = false;
            }
        } catch (IOException unwritable) {
            if (!failing && ticket != null) {
                troubles.accept(Trouble.CANNOT_SAVE);
            }
            failing = true;
        }
    }

    private Locker locker() throws IOException {
        if (locker == null) {
            locker = Locker.claim(online);
        }
        return locker;
    }

    private synchronized void unlock() {
        try {
            if (locker != null) {
                locker.close();
            }
        } catch (IOException e) {
            LOG.log(Level.FINE, "The lock ends with the process", e);
        }
        locker = null;
        kept = null;
    }
}
