package org.janggi.driver;

import java.awt.Dimension;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where an app's windows open: a private Xvfb with openbox if both are installed, else the user's display. */
public final class Display implements AutoCloseable {
    private final Map<String, String> environment;
    private final List<Process> processes;

    private Display(Map<String, String> environment, List<Process> processes) {
        this.environment = environment;
        this.processes = processes;
    }

    /** Why tests that need a window must be skipped here, if they must. Under {@code CI=true} that is a failure. */
    public static Optional<String> reasonToSkip() {
        if (canBePrivate() || hasOwnScreen()) {
            return Optional.empty();
        }
        String reason = "There is no display for a real window: install xvfb and openbox, or set DISPLAY.";
        if (Boolean.parseBoolean(System.getenv("CI"))) {
            throw new IllegalStateException(reason);
        }
        return Optional.of(reason);
    }

    /** AWT cannot tell, since the tests' own process is headless. */
    private static boolean hasOwnScreen() {
        return System.getProperty("os.name").matches("(Windows|Mac).*")
                || !System.getenv().getOrDefault("DISPLAY", "").isBlank();
    }

    private static boolean canBePrivate() {
        return Processes.isInstalled("Xvfb") && Processes.isInstalled("openbox");
    }

    static Display open(Dimension size, Path folder) throws IOException {
        reasonToSkip().ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        if (!canBePrivate()) {
            return new Display(Map.of(), List.of());
        }
        String screen = size.width + "x" + size.height + "x24";
        // -r turns key repeat off: on a busy machine a key can stay down for long.
        ProcessBuilder xvfb = new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                screen,
                "-nolisten",
                "tcp",
                "-r",
                "-nocursor",
                "-fbdir",
                folder.toString());
        Path number = folder.resolve("xvfb.out");
        Process server = startAndAwaitLine(xvfb, number);
        Map<String, String> environment =
                Map.of("DISPLAY", ":" + Files.readString(number).strip());

        ProcessBuilder openbox = new ProcessBuilder("openbox", "--sm-disable", "--startup", "echo ready");
        openbox.environment().putAll(environment);
        openbox.environment().put("XDG_CONFIG_HOME", folder.toString());
        openbox.environment().put("XDG_CACHE_HOME", folder.toString());
        return new Display(environment, List.of(startAndAwaitLine(openbox, folder.resolve("openbox.out")), server));
    }

    private static Process startAndAwaitLine(ProcessBuilder builder, Path output) throws IOException {
        Process process =
                Processes.start(builder.redirectOutput(output.toFile()).redirectError(Redirect.DISCARD));
        Wait.until(
                builder.command() + " to be ready", () -> Folders.read(output).endsWith("\n"));
        return process;
    }

    /** The environment variables that put another process on this display. */
    public Map<String, String> environment() {
        return environment;
    }

    @Override
    public void close() {
        processes.forEach(Processes::stop);
    }
}
