package org.janggi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import org.janggi.driver.Display;
import org.janggi.driver.Launch;

/** Times presses on a display, through an {@link Observer} there. */
final class Stopwatch implements AutoCloseable {
    private final Process observer;
    private final PrintWriter requests;
    private final Scanner answers;

    Stopwatch(Display display) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Launch.javaCommand(Observer.class, List.of("-Dawt.robot.gtk=false", "-XX:+UseSerialGC")));
        builder.environment().putAll(display.environment());
        observer = builder.redirectError(Redirect.INHERIT).start();
        requests = new PrintWriter(observer.getOutputStream(), true, UTF_8);
        answers = new Scanner(observer.getInputStream(), UTF_8);
    }

    /** Clicks, and returns the milliseconds from the press until a pixel of the watched area has changed. */
    double click(Point at, Rectangle watched) {
        requests.printf(
                Locale.ROOT, "%d %d %d %d %d %d%n", at.x, at.y, watched.x, watched.y, watched.width, watched.height);
        if (!answers.hasNextLong()) {
            throw new IllegalStateException("The observer gave up; its reason is above.");
        }
        return answers.nextLong() / 1e6;
    }

    @Override
    public void close() {
        observer.destroy();
    }
}
