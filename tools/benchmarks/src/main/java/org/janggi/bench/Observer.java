package org.janggi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Scanner;
import java.util.concurrent.locks.LockSupport;

/**
 * Presses the mouse and watches the screen, from a process of its own: inside the app it would share AWT's lock with
 * the painting that it times. It reads "x y" of the press and "x y width height" to watch, and prints nanoseconds.
 */
final class Observer {
    /** An area that has not changed for this long is not part of an animation. */
    private static final Duration REST = Duration.ofMillis(60);

    private static final Duration PAUSE = Duration.ofNanos(200_000);
    private static final Duration LIMIT = Duration.ofSeconds(10);

    private final Robot robot;
    private final FrameBuffer screen;

    private Observer(Robot robot, FrameBuffer screen) {
        this.screen = screen;
        this.robot = robot;
    }

    public static void main(String[] args) throws AWTException, IOException {
        Observer observer = new Observer(new Robot(), new FrameBuffer(Path.of(args[0])));
        Scanner in = new Scanner(System.in, UTF_8);
        while (in.hasNextInt()) {
            observer.robot.mouseMove(in.nextInt(), in.nextInt());
            System.out.println(
                    observer.timePress(new Rectangle(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt())));
        }
    }

    private long timePress(Rectangle watched) {
        int[] before = atRest(watched);
        long start = System.nanoTime();
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        try {
            while (Arrays.equals(before, screen.read(watched))) {
                giveUpAfterLimit(start, "The press changed nothing in " + watched);
                LockSupport.parkNanos(PAUSE.toNanos());
            }
            return System.nanoTime() - start;
        } finally {
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        }
    }

    private int[] atRest(Rectangle watched) {
        long start = System.nanoTime();
        int[] now = screen.read(watched);
        int[] before;
        do {
            giveUpAfterLimit(start, "The screen never rests in " + watched);
            before = now;
            robot.delay((int) REST.toMillis());
            now = screen.read(watched);
        } while (!Arrays.equals(before, now));
        return now;
    }

    private static void giveUpAfterLimit(long start, String problem) {
        if (System.nanoTime() - start > LIMIT.toNanos()) {
            throw new IllegalStateException(problem);
        }
    }
}
