package org.janggi.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaunchOptionsTest {
    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path folder;

    private Path app;

    @BeforeEach
    void assembleWithTheShippedConfiguration() throws IOException {
        app = folder.resolve("app");
        Path etc = Files.createDirectories(app.resolve("etc"));
        Path shipped = Path.of(System.getProperty("janggi.root"), "application/src/main/app/etc/janggi.conf");
        Files.copy(shipped, etc.resolve("janggi.conf"));
        Files.writeString(etc.resolve("janggi.clusters"), "platform\r\njanggi\r\n");
        environment.put("APPDATA", folder.resolve("Kim $HOME/Roaming").toString());
        environment.put("LOCALAPPDATA", folder.resolve("Local").toString());
    }

    private LaunchOptions read(String... arguments) throws IOException {
        return LaunchOptions.read(app, List.of(arguments), environment);
    }

    @Test
    void theFoldersAreThoseOfThePlatformsLauncher() throws IOException {
        LaunchOptions options = read();
        assertThat(options.userdir()).isEqualTo(folder.resolve("Kim $HOME/Roaming/janggi/1.0"));
        assertThat(options.cachedir()).isEqualTo(folder.resolve("Local/janggi/Cache/1.0"));
        assertThat(options.javaHome()).hasToString(System.getProperty("java.home"));
        assertThat(options.clusters())
                .containsExactly(
                        app.resolve("platform").toString(),
                        app.resolve("janggi").toString());
        assertThat(options.arguments()).startsWith("--branding", "janggi");
        assertThat(options.javaOptions()).contains("--add-opens=java.base/java.net=ALL-UNNAMED");
    }

    @Test
    void argumentsArriveAsTheyWereGivenAndAfterTwoDashesAreFiles() throws IOException {
        environment.put("JANGGI_USERDIR", folder.resolve("variable").toString());
        assertThat(read().userdir()).isEqualTo(folder.resolve("variable"));

        LaunchOptions options =
                read("-J-Dx=a b", "--userdir", folder.toString(), "--jdkhome", "jre", "결승 '1' $HOME.gib", "--", "-Jx");
        assertThat(options.userdir()).isEqualTo(folder);
        assertThat(options.javaHome()).isEqualTo(app.resolve("jre"));
        assertThat(options.javaOptions()).endsWith("-Dx=a b");
        assertThat(options.arguments()).endsWith("결승 '1' $HOME.gib", "--", "-Jx");
    }

    @Test
    void theUserDirectorysConfigurationAsNotepadSavesItAddsOptions() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("user/etc")).resolve("janggi.conf"),
                "\uFEFFdefault_options=\"$default_options -J-Dname='김 씨' -J-Dpath=C:\\Games\" # mine\r\n#jdkhome=\"x\"\r\n");
        LaunchOptions options = read("--userdir", folder.resolve("user").toString());
        assertThat(options.javaOptions())
                .startsWith(read().javaOptions().toArray(String[]::new))
                .endsWith("-Dname=김 씨", "-Dpath=C:\\Games");
        assertThat(options.javaHome()).isEqualTo(read().javaHome());
    }

    @Test
    void anEmptiedConfigurationDoesNotMakeTheCurrentFolderTheUserDirectory() throws IOException {
        Files.writeString(app.resolve("etc/janggi.conf"), "");
        assertThatIOException().isThrownBy(this::read).withMessage("etc/janggi.conf: default_userdir needs a folder.");
    }

    @Test
    void anOptionWithoutItsFolderIsNamed() {
        assertThatIOException().isThrownBy(() -> read("--cachedir")).withMessage("--cachedir needs a folder.");
    }
}
