package org.janggi.engine.state;

import java.util.function.LongSupplier;
import org.janggi.engine.clock.Clocks;
import org.openide.util.RequestProcessor;

/** Rings when the running clock reaches zero, so that time runs out even if nobody does anything. */
final class FlagAlarm {
    private final RequestProcessor.Task task;
    private final LongSupplier time;

    /** @param ring runs on the alarm's own thread */
    FlagAlarm(LongSupplier time, Runnable ring) {
        this.time = time;
        task = new RequestProcessor("Janggi clock").create(ring);
    }

    /** The clocks of a remote game are judged by its referee. */
    void setFor(SessionState state) {
        Match match = state.match();
        Clocks clocks = match == null || state.isRemote() ? null : match.clocks();
        if (clocks != null && clocks.deadline().isPresent()) {
            long wait = clocks.deadline().getAsLong() - time.getAsLong();
            task.schedule((int) Math.max(1, Math.min(Integer.MAX_VALUE, wait)));
        }
    }
}
