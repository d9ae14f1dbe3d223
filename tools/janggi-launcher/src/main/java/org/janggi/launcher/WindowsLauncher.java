package org.janggi.launcher;

import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.JOptionPane;

/** Does on Windows what {@code bin/janggi} does elsewhere. {@code janggi.exe} and {@code janggi.cmd} run it. */
public final class WindowsLauncher {
    /** The platform's exit status when the arguments went to an app that was already running. Unix shows it as 4. */
    private static final int HANDED_OVER = -252;

    private static final int FAILED = 2;
    private static final Duration LONGEST_FAILED_START = Duration.ofSeconds(15);
    private static final int OUTPUT_SHOWN = 1000;

    private WindowsLauncher() {}

    public static void main(String[] arguments) throws InterruptedException, URISyntaxException {
        // Without this, Java passes on a quote inside an argument unescaped.
        System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
        int status = FAILED;
        try {
            status = run(appFolder(), List.of(arguments));
        } catch (IOException | InvalidPathException e) {
            show(Messages.get("cannotStart", e.getMessage() == null ? e : e.getMessage()), JOptionPane.ERROR_MESSAGE);
        }
        System.exit(status);
    }

    /** This class is in {@code launcher/}. */
    static Path appFolder() throws URISyntaxException {
        Path jar = Path.of(WindowsLauncher.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return jar.resolveSibling("..").normalize();
    }

    private static int run(Path app, List<String> arguments) throws IOException, InterruptedException {
        if (arguments.stream().takeWhile(word -> !word.equals("--")).anyMatch(List.of("-h", "--help")::contains)) {
            show(Files.readString(app.resolve("launcher/help.txt")), JOptionPane.PLAIN_MESSAGE);
            return 0;
        }
        LaunchOptions options = LaunchOptions.read(app, arguments, System.getenv());
        Path java = options.javaHome().resolve("bin/javaw.exe");
        if (!Files.isRegularFile(java)) {
            throw new IOException(Messages.get("noJava", options.javaHome()));
        }
        Path restart = options.userdir().resolve("var/restart");
        while (true) {
            Files.deleteIfExists(restart);
            int status;
            try (ArchiveUse archive =
                    System.getenv().getOrDefault("JANGGI_NO_ARCHIVE", "").isEmpty()
                            ? ArchiveUse.begin(app, options, java, classPath(app))
                            : ArchiveUse.NONE) {
                status = runApp(command(app, options, java, archive.javaOptions()));
            }
            if (status == HANDED_OVER) {
                return 0;
            } else if (!Files.exists(restart)) {
                return status;
            }
        }
    }

    private static String classPath(Path app) {
        Path lib = app.resolve("platform/lib");
        String all = File.separator + "*";
        return String.join(File.pathSeparator, lib.resolve("patches") + all, lib + all, lib.resolve("locale") + all);
    }

    private static List<String> command(Path app, LaunchOptions options, Path java, List<String> archiveOptions) {
        List<String> command = new ArrayList<>(List.of(java.toString(), "-cp", classPath(app)));
        command.add("-Dnetbeans.home=" + app.resolve("platform"));
        command.add("-Dnetbeans.dirs=" + String.join(File.pathSeparator, options.clusters()));
        command.addAll(archiveOptions);
        command.addAll(options.javaOptions());
        command.add("org.netbeans.Main");
        command.addAll(List.of("--userdir", options.userdir().toString()));
        command.addAll(List.of("--cachedir", options.cachedir().toString()));
        // The splash screen would cover the platform's question about a plugin that cannot start.
        if (Files.isDirectory(options.userdir().resolve("config/Modules"))) {
            command.add("--nosplash");
        }
        command.addAll(options.arguments());
        return command;
    }

    /** There is no console, so what a start that fails has printed becomes the exception's message. */
    private static int runApp(List<String> command) throws IOException, InterruptedException {
        Instant started = Instant.now();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        CompletableFuture<String> output = CompletableFuture.supplyAsync(() -> startOf(process.getInputStream()));
        int status = process.waitFor();
        if (status != 0 && status != HANDED_OVER && Instant.now().isBefore(started.plus(LONGEST_FAILED_START))) {
            String printed = output.completeOnTimeout("", 1, TimeUnit.SECONDS).join();
            if (!printed.isBlank()) {
                throw new IOException(printed.strip());
            }
        }
        return status;
    }

    /** Reads to the end, so that the app never waits for room in the pipe, and passes it on for whoever listens. */
    private static String startOf(InputStream output) {
        try (output) {
            byte[] start = output.readNBytes(OUTPUT_SHOWN);
            System.err.writeBytes(start);
            output.transferTo(System.err);
            return new String(start, Charset.forName(System.getProperty("native.encoding")));
        } catch (IOException e) {
            return "";
        }
    }

    private static void show(String message, int kind) {
        System.err.println(message);
        if (!GraphicsEnvironment.isHeadless()) {
            // Each line becomes a label, which would read one that starts with <html> as markup.
            String plain = message.replaceAll("(?m)^<", " <");
            JOptionPane.showMessageDialog(null, plain, Messages.get("title"), kind);
        }
    }
}
