package org.janggi.rooms.protocol;

import org.janggi.engine.clock.Clocks;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.clock.TimeLeft;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** Both clocks at the moment when a state was sent. */
public record ClockState(
        TimeControl control,
        TimeLeft cho,
        TimeLeft han,
        @Nullable Side running) {

    public static ClockState of(Clocks clocks, long now) {
        return new ClockState(
                clocks.control(), clocks.left(Side.CHO, now), clocks.left(Side.HAN, now), clocks.running());
    }

    /** These readings as clocks that go on from a moment in this process. */
    public Clocks from(long now) {
        return new Clocks(control, cho, han, running, running == null ? 0 : now);
    }
}
