package org.janggi.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs {@code bin/janggi} with a stand-in for Java, which notes its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String ODD = "a b $(touch ran) `touch ran` $HOME 'x\" *";

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();

    /** Starts the launcher through a link, and gives the arguments of each start of Java, a line each. */
    private List<String> launch(String thenJava, String... arguments) throws IOException, InterruptedException {
        Path java = Files.createDirectories(folder.resolve("my jdk/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$@\" >>calls\n" + thenJava);
        assertThat(java.toFile().setExecutable(true)).isTrue();
        Path link = Files.createSymbolicLink(
                folder.resolve("link"), Assembly.FOLDER.resolve("bin/janggi").toAbsolutePath());
        ProcessBuilder builder = new ProcessBuilder(link.toString(), "--jdkhome", "my jdk", "--userdir", "user dir");
        builder.command().addAll(List.of(arguments));
        builder.environment().putAll(environment);

        assertThat(builder.directory(folder.toFile()).start().waitFor()).isZero();
        return Files.readAllLines(folder.resolve("calls"));
    }

    @Test
    void argumentsReachJavaAsTheyAre() throws Exception {
        List<String> given = launch("", "-J-Dx=" + ODD, "--cachedir", ODD, "--locale", "ko", ODD);

        assertThat(given)
                .containsSubsequence("-Dx=" + ODD, "org.netbeans.Main")
                .containsSequence("--userdir", "user dir", "--cachedir", ODD)
                .endsWith("--locale", "ko", ODD);
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void javaShowsTheSplashScreenInThePlatformsPlace() throws Exception {
        Path picture = Assembly.FOLDER.resolve("launcher/splash.png").toRealPath();

        assertThat(launch("", "game.gib"))
                .containsSubsequence("-splash:" + picture, "org.netbeans.Main", "--nosplash", "game.gib");
    }

    @Test
    void theSplashScreenCanBeDeclined() throws Exception {
        assertThat(launch("", "--nosplash")).noneMatch(word -> word.startsWith("-splash"));
    }

    @Test
    void aFileForTheRunningAppBringsNoSplashScreen() throws Exception {
        Files.createFile(Files.createDirectory(folder.resolve("user dir")).resolve("lock"));

        assertThat(launch("", "game.gib")).noneMatch(word -> word.startsWith("-splash"));
    }

    @ParameterizedTest
    @CsvSource({"ko_KR.UTF-8, true", "ko, true", "kok_IN, false", "C, false"})
    void aKoreanLocaleCountsEvenIfItIsNotInstalled(String locale, boolean korean) throws Exception {
        environment.put("LC_ALL", locale);

        assertThat(launch("").contains("-Duser.language=ko")).isEqualTo(korean);
    }

    @Test
    void aRestartStartsAgainOnce() throws Exception {
        String java = """
                mkdir -p 'user dir/var'
                [ "$(grep -c '^org.netbeans' calls)" -ne 1 ] || touch 'user dir/var/restart'
                """;

        assertThat(launch(java))
                .filteredOn(word -> word.startsWith("org.netbeans"))
                .containsExactly("org.netbeans.Main", "org.netbeans.Main");
    }

    @ParameterizedTest
    @CsvSource({"janggi, 1.8.0_392, 2", "janggi, 16, 2", "janggi-cli, 11.0.2, 1"})
    void anOldJavaIsRefusedByName(String launcher, String version, int status) throws Exception {
        Path java = Files.createDirectories(folder.resolve("old/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"" + version + "\" 2021-03-16' >&2");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        String refusal = "is Java " + version + ", which is too old. Install Java 17 or later";

        assertThat(output(status, java.getParent(), launcher, "perft")).contains(refusal);

        Files.writeString(java, "#!/bin/sh\nexit 9");
        Files.writeString(folder.resolve("old/release"), "JAVA_VERSION=\"" + version + "\"\n");
        assertThat(output(status, java.getParent(), launcher, "perft")).contains(refusal);
    }

    @Test
    void withoutJavaItSaysSoAndStillGivesHelp() throws Exception {
        assertThat(output(2, folder, "janggi", "game.gib")).startsWith("janggi: cannot find Java. Install Java 17");
        assertThat(output(0, folder, "janggi", "--help")).contains("[FILE]").doesNotContain("--reload");
    }

    /** Runs a launcher with this PATH and nothing else in its environment. */
    private String output(int status, Path path, String launcher, String argument) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(Assembly.FOLDER.resolve("bin/" + launcher).toString(), argument);
        builder.environment().clear();
        builder.environment().putAll(Map.of("PATH", path.toString(), "HOME", folder.toString()));
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }
}
