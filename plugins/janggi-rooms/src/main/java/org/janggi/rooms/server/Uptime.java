package org.janggi.rooms.server;

import java.util.function.LongSupplier;

/**
 * Time that stands still while the server does. It is read many times a second, so a long gap means that the machine
 * slept or the process was frozen, and no player should pay for that.
 */
final class Uptime implements LongSupplier {
    private static final long OUTAGE_MILLIS = 3000;

    private final LongSupplier source;
    private long lastReading;
    private long elapsed;

    Uptime(LongSupplier source) {
        this.source = source;
        lastReading = source.getAsLong();
    }

    @Override
    public synchronized long getAsLong() {
        long reading = source.getAsLong();
        long gap = reading - lastReading;
        lastReading = reading;
        elapsed += gap < OUTAGE_MILLIS ? gap : 0;
        return elapsed;
    }
}
