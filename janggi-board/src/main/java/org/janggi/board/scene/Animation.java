package org.janggi.board.scene;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.time.Duration;
import java.util.function.DoubleConsumer;
import javax.swing.Timer;

/** Runs frames for a set time, then stops its timer, so that a still board costs nothing. */
final class Animation {
    private static final int FRAME_MILLIS = 15;

    private final long nanos;
    private final DoubleConsumer frame;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> step());
    private long startedAt;

    /** @param frame takes the share of the time that has passed, and last of all exactly 1 */
    Animation(Duration duration, DoubleConsumer frame) {
        this.nanos = duration.toNanos();
        this.frame = frame;
    }

    /** Starts a frame ahead, so that the very first paint already shows a change. */
    void start() {
        startedAt = System.nanoTime() - Duration.ofMillis(FRAME_MILLIS).toNanos();
        timer.restart();
        step();
    }

    void finish() {
        if (timer.isRunning()) {
            timer.stop();
            frame.accept(1);
        }
    }

    private void step() {
        double share = (double) (System.nanoTime() - startedAt) / nanos;
        if (share >= 1) {
            finish();
        } else {
            frame.accept(share);
            EventQueue.invokeLater(Toolkit.getDefaultToolkit()::sync);
        }
    }
}
