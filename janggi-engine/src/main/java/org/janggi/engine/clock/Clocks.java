package org.janggi.engine.clock;

import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Both clocks, as they stood at one moment. Moments are milliseconds on the scale of {@link #now()}.
 *
 * @param running whose time has been passing since then, if anyone's
 */
public record Clocks(
        TimeControl control,
        TimeLeft cho,
        TimeLeft han,
        @Nullable Side running,
        long since) {
    /** Monotonic: setting the system's date does not move it. It means nothing in another process. */
    public static long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    /** Full clocks that do not run yet. */
    public static Clocks of(TimeControl control) {
        return new Clocks(control, control.initial(), control.initial(), null, 0);
    }

    public TimeLeft left(Side side, long now) {
        TimeLeft then = side == Side.CHO ? cho : han;
        return side == running ? control.spend(then, now - since) : then;
    }

    /** From now on this side's time passes, or with null nobody's. */
    public Clocks run(@Nullable Side side, long now) {
        return new Clocks(control, left(Side.CHO, now), left(Side.HAN, now), side, side == null ? 0 : now);
    }

    /** Credits a move, and starts the other side's clock. */
    public Clocks afterMove(Side mover, long now) {
        Clocks stopped = run(null, now);
        return stopped.with(mover, control.afterMove(stopped.left(mover, now))).run(mover.opponent(), now);
    }

    /** The moment at which the running clock falls. */
    public OptionalLong deadline() {
        return running == null ? OptionalLong.empty() : OptionalLong.of(since + control.total(left(running, since)));
    }

    Clocks with(Side side, TimeLeft left) {
        return new Clocks(control, side == Side.CHO ? left : cho, side == Side.HAN ? left : han, running, since);
    }
}
