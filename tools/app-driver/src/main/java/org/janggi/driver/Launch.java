package org.janggi.driver;

import java.awt.Dimension;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * How to start an app. A change made after the start holds from the next restart.
 *
 * <pre>{@code
 * try (App app = Launch.janggi(folder).args("--locale", "ko").start()) {
 *     app.press("ENTER");
 *     app.type("a4a5\n");
 *     app.await(By.text("a5, Cho soldier"));
 * }
 * }</pre>
 */
public final class Launch {
    /** What to do in an app's folders before its first start. */
    public interface Preparation {
        void prepare(Folders folders) throws IOException;
    }

    /** The flag of JaCoCo's agent, if it measures this JVM. It then measures the app too. */
    private static final Optional<String> COVERAGE_AGENT =
            ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                    .filter(flag -> flag.startsWith("-javaagent:") && flag.contains("jacoco"))
                    .findFirst();

    private final BiFunction<Folders, List<String>, List<String>> program;
    // Through GTK, reading pixels is slow and can clash with the app's own use of it.
    private final List<String> jvmFlags = new ArrayList<>(List.of("-Dawt.robot.gtk=false", "-Duser.language=en"));
    private final Map<String, String> environment = new HashMap<>();
    private final List<Preparation> preparations = new ArrayList<>();
    private List<String> arguments = List.of();
    private Dimension screen = new Dimension(1280, 720);

    private Launch(BiFunction<Folders, List<String>, List<String>> program) {
        this.program = program;
    }

    /** The assembled app in this folder, through its real launcher. */
    public static Launch janggi(Path app) {
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        Path launcher = app.toAbsolutePath().resolve(windows ? "bin/janggi64.exe" : "bin/janggi");
        if (!Files.isExecutable(launcher)) {
            throw new IllegalArgumentException(launcher + " is missing: run mvn -DskipTests package first.");
        }
        return new Launch((folders, flags) -> {
            List<String> command = new ArrayList<>(List.of(launcher.toString()));
            command.addAll(List.of("--userdir", folders.userdir().toString()));
            command.addAll(List.of("--cachedir", folders.cachedir().toString()));
            flags.forEach(flag -> command.add("-J" + flag));
            return command;
        });
    }

    /** A launcher that takes {@code -J} flags, and that is left to choose its user directory and cache itself. */
    public static Launch command(String... launcher) {
        return new Launch((folders, flags) -> {
            List<String> command = new ArrayList<>(List.of(launcher));
            flags.forEach(flag -> command.add("-J" + flag));
            return command;
        });
    }

    /** A plain Swing program from this JVM's class path. */
    public static Launch swing(Class<?> main) {
        return new Launch((folders, flags) -> javaCommand(main, flags));
    }

    /** The command that runs a class with this JVM's Java and class path. */
    public static List<String> javaCommand(Class<?> main, List<String> flags) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return command;
    }

    /** Sets the app's own arguments, such as a file, {@code --locale ko} or {@code --jdkhome FOLDER}. */
    public Launch args(String... arguments) {
        this.arguments = List.of(arguments);
        return this;
    }

    /** Adds flags for the app's JVM. */
    public Launch jvm(String... flags) {
        jvmFlags.addAll(List.of(flags));
        return this;
    }

    public Launch env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /** Sets the size of the private display, in device pixels. */
    public Launch screen(int width, int height) {
        screen = new Dimension(width, height);
        return this;
    }

    /** Scales the app and the display alike, as on a high-resolution screen. */
    public Launch scale(int factor) {
        return screen(screen.width * factor, screen.height * factor).jvm("-Dsun.java2d.uiScale=" + factor);
    }

    public Launch prepare(Preparation preparation) {
        preparations.add(preparation);
        return this;
    }

    /** Starts the app in fresh folders on a display of its own, and waits for its window. */
    public App start() {
        try {
            Folders folders = new Folders(Files.createTempDirectory("janggi-"));
            Files.createDirectory(folders.home());
            Files.createDirectory(folders.userdir());
            for (Preparation preparation : preparations) {
                preparation.prepare(folders);
            }
            Display display = Display.open(screen, folders.root());
            try {
                return new App(this, folders, display);
            } catch (RuntimeException | AssertionError e) {
                display.close();
                folders.delete();
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean measuresCoverage() {
        return COVERAGE_AGENT.isPresent();
    }

    ProcessBuilder process(Folders folders, String agentFlag) {
        List<String> flags = new ArrayList<>(jvmFlags);
        flags.add(agentFlag);
        // A class that the agent changes cannot come from the archive.
        if (!"".equals(environment.get("JANGGI_NO_ARCHIVE"))) {
            COVERAGE_AGENT.ifPresent(flags::add);
        }
        ProcessBuilder builder = new ProcessBuilder(program.apply(folders, flags));
        builder.command().addAll(arguments);
        builder.environment().put("JANGGI_HOME", folders.home().toString());
        builder.environment().putAll(environment);
        return builder;
    }
}
