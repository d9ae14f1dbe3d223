package org.janggi.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.OS;

/** Runs janggi-cli through its real launcher, in a folder of the test's and with no display. */
record CommandLine(Path folder, Path userdir) {
    record Result(int status, List<String> out, String err) {}

    Result run(String input, String... arguments) throws IOException, InterruptedException {
        Path launcher = Assembly.FOLDER.resolve(OS.WINDOWS.isCurrentOs() ? "bin/janggi-cli.cmd" : "bin/janggi-cli");
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(launcher.toAbsolutePath().toString())
                .directory(folder.toFile())
                .redirectInput(
                        Files.writeString(folder.resolve("in"), input, UTF_8).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().remove("DISPLAY");
        // What it prints must be English whatever the system speaks.
        builder.environment().put("JAVA_OPTS", "-Duser.language=ko");
        builder.environment().put("JANGGI_HOME", folder.toString());
        builder.environment().put("JANGGI_USERDIR", userdir.toString());
        return new Result(builder.start().waitFor(), Files.readAllLines(out), Files.readString(err));
    }
}
