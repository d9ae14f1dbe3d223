package org.janggi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import org.janggi.driver.App;
import org.janggi.driver.Launch;

/** Times presses on a display, through an {@link Observer} there. */
final class Stopwatch implements AutoCloseable {
    private final Process observer;
    private final PrintWriter requests;
    private final Scanner answers;

    Stopwatch(App app) throws IOException {
        Path screen = app.folders().root().resolve("Xvfb_screen0");
        if (!Files.exists(screen)) {
            throw new IOException("This benchmark needs Xvfb and openbox.");
        }
        ProcessBuilder builder = new ProcessBuilder(
                Launch.javaCommand(Observer.class, List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")));
        builder.command().add(screen.toString());
        builder.environment().putAll(app.display().environment());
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
