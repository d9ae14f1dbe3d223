package org.janggi.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** For one start on Windows: uses the class-data archive, or has one made. It does what {@code archive.sh} does. */
final class ArchiveUse implements AutoCloseable {
    static final ArchiveUse NONE = new ArchiveUse(List.of(), null, null);

    private final List<String> javaOptions;
    private final @Nullable Process maker;
    private final @Nullable Recording recording;

    private ArchiveUse(List<String> javaOptions, @Nullable Process maker, @Nullable Recording recording) {
        this.javaOptions = javaOptions;
        this.maker = maker;
        this.recording = recording;
    }

    static ArchiveUse begin(Path app, LaunchOptions options, Path java, String classPath) {
        // Java's options give % a meaning.
        if (options.cachedir().toString().contains("%")) {
            return NONE;
        }
        try {
            Path stem = options.cachedir().resolve("classes").resolve(fingerprint(app, options.javaHome()));
            Archive archive = new Archive(app, stem, List.of());
            // A partial archive is not used, since Windows could not replace it while it is mapped.
            if (Files.exists(archive.file()) && !Files.exists(archive.partialMark())) {
                return new ArchiveUse(List.of("-XX:SharedArchiveFile=" + archive.file(), "-Xlog:disable"), null, null);
            }
            return Files.exists(archive.failureMark()) ? NONE : startRecording(app, options, java, classPath, stem);
        } catch (IOException onlySlower) {
            return NONE;
        }
    }

    private static ArchiveUse startRecording(Path app, LaunchOptions options, Path java, String classPath, Path stem)
            throws IOException {
        String launcherId = Long.toString(ProcessHandle.current().pid());
        Recording recording = Recording.at(stem + "-" + launcherId);
        Files.createDirectories(options.cachedir().resolve("classes"));
        Files.write(recording.log(), new byte[0]);

        List<String> command = new ArrayList<>(List.of(java.toString(), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(
                "-XX:-UsePerfData",
                "-cp",
                app.resolve("launcher/janggi-launcher.jar").toString()));
        command.addAll(List.of(ArchiveMaker.class.getName(), app.toString(), stem.toString(), launcherId, classPath));
        options.javaOptions().stream()
                .filter(option -> !option.startsWith("-Xlog"))
                .forEach(option -> command.add("-J" + option));
        Process maker = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
        return new ArchiveUse(
                List.of(
                        "-XX:DumpLoadedClassList=" + recording.list(),
                        "-Xlog:class+load:file=\"" + recording.log() + "\":none:filecount=0"),
                maker,
                recording);
    }

    /** Changes with the Java, the app's place, its jars and its options. */
    private static String fingerprint(Path app, Path javaHome) throws IOException {
        List<Path> files = new ArrayList<>(List.of(javaHome.resolve("lib/modules"), app.resolve("etc/janggi.conf")));
        for (String folder : List.of("platform/lib", "janggi/modules")) {
            try (Stream<Path> listing = Files.list(app.resolve(folder))) {
                listing.filter(file -> file.toString().endsWith(".jar"))
                        .sorted()
                        .forEach(files::add);
            }
        }
        CRC32 sum = new CRC32();
        for (Path path : files) {
            File file = path.toFile();
            sum.update((file + " " + file.length() + " " + file.lastModified()).getBytes(UTF_8));
        }
        return Long.toString(sum.getValue());
    }

    List<String> javaOptions() {
        return javaOptions;
    }

    /** A maker that ended before the app could not delete the recording, which the app had open. */
    @Override
    public void close() {
        if (maker != null && recording != null && !maker.isAlive()) {
            recording.delete();
        }
    }
}
