package org.janggi.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.janggi.driver.App;
import org.janggi.driver.Launch;
import org.janggi.driver.Wait;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The zip, unpacked in an awkward place and started through a link. */
@DisabledOnOs(OS.WINDOWS)
class ZipTest {
    @RegisterExtension
    final RunningApp running = new RunningApp();

    @TempDir
    Path folder;

    /** The Java that runs the tests, and a 25 if one is installed beside it. */
    static Stream<Path> javas() throws IOException {
        Path own = Path.of(System.getProperty("java.home"));
        try (Stream<Path> siblings = Files.list(own.getParent())) {
            List<Path> newer = siblings.filter(
                            home -> home.getFileName().toString().matches(".*\\D25(\\D.*)?"))
                    .filter(home -> Files.isExecutable(home.resolve("bin/java")))
                    .limit(1)
                    .toList();
            return Stream.concat(Stream.of(own), newer.stream()).distinct();
        }
    }

    @ParameterizedTest
    @MethodSource("javas")
    void itRunsAnywhereAndAfterAKillStartsFromItsClassArchive(Path java) throws IOException {
        Path unpacked = unzip(folder.resolve("장기 $HOME `x` 'a\" *:b"));
        List<String> asUnpacked = listing(unpacked);
        Path linked = Files.createDirectories(folder.resolve("linked/bin"));
        Files.createSymbolicLink(linked.resolve("janggi"), linked.relativize(unpacked.resolve("janggi/bin/janggi")));
        Launch launch = Launch.janggi(linked.getParent())
                .args("--jdkhome", java.toString())
                .env("HOME", folder.toString())
                .env("JANGGI_NO_ARCHIVE", "");
        App app = running.start(launch);
        app.await(Players.SETUP);
        app.kill();

        File archives = app.folders().cachedir().resolve("classes").toFile();
        Wait.until("the archive", Duration.ofMinutes(3), () -> has(archives, ".jsa") && !has(archives, ".log"));
        Path loaded = folder.resolve("loaded.txt");
        launch.jvm("-Xlog:class+load:file=" + loaded + ":none");
        app.restart();
        Players players = new Players(app).toSetup().start();
        players.type("a4a5");
        players.seeMoveCount(1);

        List<String> classes = Files.readAllLines(loaded, ISO_8859_1);
        assertThat(classes)
                .as("what the plugins need only once they are used")
                .noneMatch(line -> line.matches("(org.eclipse.jetty|com.fasterxml|org.janggi.computer.(search|eval)"
                        + "|org.janggi.rooms.server|org.janggi.records|org.janggi.manager.ui)\\..*"));
        assertThat(classes.stream().filter(line -> line.endsWith("shared objects file")))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .as("classes from the archive, of Java and of modules")
                .contains("javax.swing.JFrame")
                .anyMatch(name -> name.startsWith("org.netbeans.swing."))
                .anyMatch(name -> name.startsWith("org.janggi.board."));
        assertThat(app.log()).doesNotContainIgnoringCase("warning");
        assertThat(listing(unpacked)).as("the app's own folder").isEqualTo(asUnpacked);
    }

    private static boolean has(File folder, String ending) {
        return folder.list((parent, name) -> name.endsWith(ending)).length > 0;
    }

    /** Keeps the modes that the zip has. */
    private static Path unzip(Path target) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(
                        Path.of(System.getProperty("janggi.zip")), Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(zip.getPath("janggi"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path file = target.resolve(entry.toString());
                Files.createDirectories(file.getParent());
                Files.setPosixFilePermissions(Files.copy(entry, file), Files.getPosixFilePermissions(entry));
            }
        }
        return target;
    }

    private static List<String> listing(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> file + " " + file.toFile().lastModified())
                    .sorted()
                    .toList();
        }
    }
}
