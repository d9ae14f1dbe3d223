package org.janggi.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.janggi.driver.Launch;
import org.junit.jupiter.api.Assumptions;

/** A fresh English Windows of its own, under Wine. Paths of this system work there too, as those of drive Z. */
final class Wine implements AutoCloseable {
    static final String SETUP = System.getProperty("janggi.setup", "");

    private static final int IDLE_SECONDS = 120;

    private final Path folder;
    private final Map<String, String> environment;

    /** What a program printed, and how it ended. */
    record Ended(int status, String output) {}

    private Wine(Path folder) {
        this.folder = folder;
        environment = Map.of(
                "WINEPREFIX", folder.resolve("prefix").toString(),
                "WINEDEBUG", "-all",
                // The last three would add menu entries and make sounds for whoever runs the tests.
                "WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=;winealsa.drv=;winepulse.drv=",
                "LC_ALL", "C.UTF-8",
                "JAVA_HOME", "");
    }

    /** Skips the test if Wine or the setup program is missing. Under {@code CI=true} on Linux that is a failure. */
    static Wine boot(Path folder) throws IOException, InterruptedException {
        boolean hasWine = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(each -> new File(each, "wineserver").canExecute());
        if (!hasWine || SETUP.isEmpty()) {
            String reason = "The tests under Wine are skipped: they need " + (hasWine ? "" : "Wine, and ")
                    + "-Pwindows -Dwindows.jdk=FOLDER.";
            if (Boolean.parseBoolean(System.getenv("CI"))
                    && System.getProperty("os.name").equals("Linux")) {
                throw new IllegalStateException(reason + " In CI they must run.");
            }
            System.err.println(reason);
            Assumptions.abort(reason);
        }
        Wine wine = new Wine(folder);
        Files.createDirectory(folder.resolve("prefix"));
        wine.powerOn();
        ProcessBuilder init = wine.program("wineboot", "--init");
        // Wine links its desktop and documents to those of the home folder.
        init.environment().putAll(Map.of("HOME", folder.toString(), "XDG_CONFIG_HOME", folder.toString()));
        wine.succeed(init);
        // With no driver at all, a Java that has loaded AWT never ends.
        wine.succeed("reg", "add", "HKCU\\Software\\Wine\\Drivers", "/v", "Graphics", "/d", "x11,null", "/f");
        // The window manager's title bar would cover the app's menus.
        wine.succeed("reg", "add", "HKCU\\Software\\Wine\\X11 Driver", "/v", "Decorated", "/d", "N", "/f");
        wine.reset();
        return wine;
    }

    Path driveC() {
        return folder.resolve("prefix/drive_c");
    }

    /** {@code Roaming} or {@code Local}. */
    Path appData(String kind) {
        return driveC().resolve("users/" + System.getProperty("user.name") + "/AppData/" + kind);
    }

    static String onDriveZ(Object path) {
        return "Z:" + Path.of(path.toString()).toAbsolutePath().toString().replace('/', '\\');
    }

    /** Starts a launcher that keeps its data in the usual places. The driver's folders become links to those. */
    Launch launch(String program) {
        Launch launch = Launch.command("wine", program).env("JANGGI_HOME", "");
        environment.forEach(launch::env);
        return launch.prepare(folders -> {
            Files.delete(folders.home());
            Files.delete(folders.userdir());
            Path data = Files.createDirectories(appData("Roaming").resolve("Janggi"));
            Files.createSymbolicLink(folders.home(), data);
            // Windows ignores the case of names, so janggi\1.0 lies in the data folder.
            Files.createSymbolicLink(folders.userdir(), data.resolve("1.0"));
            Files.createSymbolicLink(folders.cachedir(), appData("Local").resolve("janggi/Cache/1.0"));
        });
    }

    /** A program of this system that can start Wine's, with no display. */
    ProcessBuilder host(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command));
        builder.environment().remove("DISPLAY");
        builder.environment().remove("JANGGI_HOME");
        builder.environment().putAll(environment);
        return builder;
    }

    ProcessBuilder program(String... command) {
        return host(Stream.concat(Stream.of("wine"), Stream.of(command)).toList());
    }

    String succeed(String... command) throws IOException, InterruptedException {
        return succeed(program(command));
    }

    String succeed(ProcessBuilder program) throws IOException, InterruptedException {
        Ended ended = run(program);
        assertThat(ended.status())
                .as("%s%n%s", program.command(), ended.output())
                .isZero();
        return ended.output();
    }

    /** The output goes to a file: Wine's own services would inherit a pipe and keep it open. */
    Ended run(ProcessBuilder program) throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder, "output", ".txt");
        Process process = program.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        boolean ended = process.waitFor(5, TimeUnit.MINUTES);
        process.destroyForcibly();
        String printed = new String(Files.readAllBytes(output), UTF_8);
        assertThat(ended).as("%s ends%n%s", program.command(), printed).isTrue();
        return new Ended(process.exitValue(), printed);
    }

    /** Kills every program of this Windows, and no other's. A display may be chosen anew only after this. */
    void reset() throws IOException, InterruptedException {
        powerOff();
        powerOn();
    }

    /** Left to itself, Wine shuts down after each program, and the next one may start in the midst of that. */
    private void powerOn() throws IOException, InterruptedException {
        succeed(host(List.of("wineserver", "-p" + IDLE_SECONDS)));
    }

    private void powerOff() throws IOException, InterruptedException {
        run(host(List.of("wineserver", "-k")));
        run(host(List.of("wineserver", "-w")));
    }

    @Override
    public void close() throws IOException, InterruptedException {
        powerOff();
        // JUnit would warn of each link that leads out of its temporary folder.
        succeed(host(List.of("rm", "-rf", folder.resolve("prefix").toString())));
    }
}
