package org.janggi.driver;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Polls for a condition, so that no test sleeps for a fixed time. */
public final class Wait {
    /** Only a failure waits this long. The system property {@code janggi.patience} sets it, in seconds. */
    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("janggi.patience", 20));

    private static final Duration PAUSE = Duration.ofMillis(15);

    private Wait() {}

    public static void until(String what, BooleanSupplier condition) {
        until(what, PATIENCE, condition);
    }

    public static void until(String what, Duration limit, BooleanSupplier condition) {
        forValue(what, limit, () -> Optional.of(condition.getAsBoolean()).filter(holds -> holds));
    }

    public static <T> T forValue(String what, Supplier<Optional<T>> attempt) {
        return forValue(what, PATIENCE, attempt);
    }

    static <T> T forValue(String what, Duration limit, Supplier<Optional<T>> attempt) {
        long start = System.nanoTime();
        while (true) {
            boolean last = System.nanoTime() - start > limit.toNanos();
            Optional<T> value = attempt.get();
            if (value.isPresent()) {
                return value.get();
            }
            if (last) {
                throw new AssertionError("Waited " + limit.toSeconds() + " s in vain for " + what);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
