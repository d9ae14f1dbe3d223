package org.janggi.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** A plugin that installs well and then fails wherever it can. */
final class FaultyPlugin {
    static final String NAME = "<html><b>Faulty";
    static final String FAILURE = "out of order";

    private static final String SPI = "org.janggi.engine.spi.";
    private static final String SOURCE = """
            package faulty;
            import java.util.*;
            import org.janggi.engine.game.Game;
            import org.janggi.engine.rules.*;
            import org.janggi.engine.spi.*;
            public class Faulty implements Opponent, RecordFormat, Runnable {
                static <T> T fail() { throw new IllegalStateException("out of order"); }
                public void run() { fail(); }
                public String id() { return "faulty"; }
                public String title() { return fail(); }
                public org.janggi.engine.session.Entrant enter(RuleSet r, Side s, Optional<Setup> h) { return fail(); }
                public String name() { return "Faulty"; }
                public List<java.nio.charset.Charset> charsets() { return List.of(java.nio.charset.Charset.defaultCharset()); }
                public int signsIn(String opening) { return fail(); }
                public void read(java.io.Reader text, Findings findings) {}
                public String write(Game game) { return fail(); }
                public List<String> losses(Game game) { return fail(); }
            }
            """;

    private FaultyPlugin() {}

    static Path writeTo(Path nbm) throws IOException {
        Path source = Files.writeString(nbm.resolveSibling("Faulty.java"), SOURCE);
        Path engine = Assembly.FOLDER.resolve("janggi/modules/org-janggi-engine.jar");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "--release",
                                "17",
                                "-cp",
                                engine.toString(),
                                source.toString()))
                .isZero();
        String manifest = """
                Manifest-Version: 1.0
                OpenIDE-Module: org.example.faulty
                OpenIDE-Module-Name: %s
                OpenIDE-Module-Specification-Version: 1.0
                OpenIDE-Module-Public-Packages: -
                OpenIDE-Module-Module-Dependencies: org.janggi.engine > 1.0.0
                """.formatted(NAME);
        byte[] faulty = "faulty.Faulty\n".getBytes(UTF_8);
        byte[] jar = zip(Map.of(
                "META-INF/MANIFEST.MF",
                manifest.getBytes(UTF_8),
                "faulty/Faulty.class",
                Files.readAllBytes(nbm.resolveSibling("Faulty.class")),
                "META-INF/services/" + SPI + "Opponent",
                faulty,
                "META-INF/services/" + SPI + "RecordFormat",
                "faulty.Faulty\nfaulty.Missing\n".getBytes(UTF_8),
                "META-INF/namedservices/Modules/Start/java.lang.Runnable",
                faulty));
        return Files.write(nbm, zip(Map.of("netbeans/modules/org-example-faulty.jar", jar)));
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : files.keySet()) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(files.get(name));
            }
        }
        return bytes.toByteArray();
    }
}
