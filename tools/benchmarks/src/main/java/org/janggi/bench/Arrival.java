package org.janggi.bench;

import java.awt.Rectangle;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Waits for a picture to come onto the screen. It reads only some rows, to take little from the program being timed. */
record Arrival(FrameBuffer buffer, Rectangle screen) {
    private static final int ROWS_APART = 24;
    /** The layout can differ by a few pixels from start to start. The board alone is over a third of the screen. */
    private static final double LEAST_ALIKE = 0.9;

    private static final int RED_TOLERANCE = 24;

    private static final Duration PAUSE = Duration.ofMillis(4);
    private static final Duration LIMIT = Duration.ofSeconds(60);

    int[] picture() {
        int[] picture = new int[screen.height / ROWS_APART * screen.width];
        for (int row = 0; row < screen.height / ROWS_APART; row++) {
            int[] pixels = buffer.read(new Rectangle(0, row * ROWS_APART, screen.width, 1));
            System.arraycopy(pixels, 0, picture, row * screen.width, screen.width);
        }
        return picture;
    }

    void await(int[] wanted) {
        long began = System.nanoTime();
        while (!shows(wanted)) {
            if (System.nanoTime() - began > LIMIT.toNanos()) {
                throw new IllegalStateException("The screen never looked as it did at the first start.");
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    private boolean shows(int[] wanted) {
        int[] now = picture();
        return IntStream.range(0, now.length)
                        .filter(i -> Math.abs(red(now[i]) - red(wanted[i])) <= RED_TOLERANCE)
                        .count()
                >= LEAST_ALIKE * now.length;
    }

    private static int red(int pixel) {
        return pixel >> 16 & 0xFF;
    }
}
