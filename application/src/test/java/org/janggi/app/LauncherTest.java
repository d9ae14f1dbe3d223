package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code bin/janggi} with a stand-in for Java, which notes its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String ODD = "a b $(touch ran) `touch ran` $HOME 'x\" *";

    @TempDir
    Path folder;

    /** Starts the launcher through a link, and gives the arguments of each start of Java, a line each. */
    private List<String> launch(String thenJava, String... arguments) throws IOException, InterruptedException {
        Path java = Files.createDirectories(folder.resolve("my jdk/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$@\" >>calls\n" + thenJava);
        assertThat(java.toFile().setExecutable(true)).isTrue();
        Path link = Files.createSymbolicLink(
                folder.resolve("link"), Assembly.FOLDER.resolve("bin/janggi").toAbsolutePath());
        ProcessBuilder builder = new ProcessBuilder(link.toString(), "--jdkhome", "my jdk", "--userdir", "user dir");
        builder.command().addAll(List.of(arguments));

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
    void theUpdaterRunsBetweenTwoStartsAndARestartStartsAgain() throws Exception {
        String java = """
                mkdir -p 'user dir/update/download' 'user dir/var'
                case $(grep -c '^org.netbeans' calls) in
                    1) touch 'user dir/update/download/plugin.nbm' ;;
                    2) rm 'user dir/update/download/plugin.nbm' ;;
                    3) touch 'user dir/var/restart' ;;
                esac
                """;
        String app = "org.netbeans.Main";

        assertThat(launch(java))
                .filteredOn(word -> word.startsWith("org.netbeans"))
                .containsExactly(app, "org.netbeans.updater.UpdaterFrame", app, app);
    }
}
