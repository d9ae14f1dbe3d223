package org.janggi.engine.store;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.openide.util.RequestProcessor;

/** Writes in order on one background thread. A newer write replaces one that waits, and a failed one is tried again. */
final class WriteQueue {
    private static final Logger LOG = Logger.getLogger(WriteQueue.class.getName());
    private static final int RETRY_MILLIS = 3000;

    interface Write {
        void run() throws IOException;
    }

    private final Map<Object, Write> waiting = new LinkedHashMap<>();
    private final Object writing = new Object();
    private final Consumer<@Nullable IOException> trouble;
    private final RequestProcessor.Task task = new RequestProcessor("Janggi saving").create(this::drain);
    private boolean failing;

    /** @param trouble hears of the first failure, and gets null once everything is written again */
    WriteQueue(Consumer<@Nullable IOException> trouble) {
        this.trouble = trouble;
    }

    /** @param target what is written to: writes to equal targets replace each other */
    void submit(Object target, Write write) {
        synchronized (waiting) {
            waiting.remove(target);
            waiting.put(target, write);
        }
        task.schedule(0);
    }

    boolean isWaiting(Predicate<Object> target) {
        synchronized (waiting) {
            return waiting.keySet().stream().anyMatch(target);
        }
    }

    /** Tries every waiting write once, on the calling thread. */
    void drain() {
        synchronized (writing) {
            IOException failure = null;
            for (Map.Entry<Object, Write> entry : copyOfWaiting().entrySet()) {
                try {
                    entry.getValue().run();
                    synchronized (waiting) {
                        waiting.remove(entry.getKey(), entry.getValue());
                    }
                } catch (IOException e) {
                    failure = failure == null ? e : failure;
                } catch (RuntimeException | Error e) {
                    // A fault in one write must neither stop the others nor pass unnoticed.
                    LOG.log(failing ? Level.FINE : Level.INFO, "A write has failed", e);
                    failure = failure == null ? new IOException(e.toString(), e) : failure;
                }
            }
            if (failing != (failure != null)) {
                failing = failure != null;
                trouble.accept(failure);
            }
            if (failing) {
                task.schedule(RETRY_MILLIS);
            }
        }
    }

    private Map<Object, Write> copyOfWaiting() {
        synchronized (waiting) {
            return new LinkedHashMap<>(waiting);
        }
    }
}
