package org.janggi.rooms.server;

import java.util.function.LongSupplier;
import org.janggi.engine.clock.Clocks;

/**
 * The server's two clocks, in milliseconds.
 *
 * @param uptime monotonic, for games and connections
 * @param calendar for the age of rooms, which spans restarts
 */
record ServerTime(LongSupplier uptime, LongSupplier calendar) {

    static ServerTime real() {
        return new ServerTime(new Uptime(Clocks::now), System::currentTimeMillis);
    }

    long now() {
        return uptime.getAsLong();
    }

    long date() {
        return calendar.getAsLong();
    }
}
