package org.janggi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.janggi.engine.spi.CliCommand;
import org.janggi.engine.spi.RecordFormat;
import org.openide.xml.XMLUtil;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Reads the player's choice of plugins from the files in which the platform keeps it, without the platform. */
final class InstalledPlugins {
    private InstalledPlugins() {}

    /** A loader whose services are those of the plugins that are on. Each broken one gets a line on {@code err}. */
    static ClassLoader load(Path userdir, PrintStream err) {
        ClassLoader classPath = InstalledPlugins.class.getClassLoader();
        File[] files = userdir.resolve("config/Modules").toFile().listFiles();
        if (files == null) {
            return classPath;
        }
        Arrays.sort(files);
        PluginLoader loader = new PluginLoader(classPath);
        Map<File, String> installed = new LinkedHashMap<>();
        for (File status : files) {
            try {
                if (status.getName().endsWith(".xml")) {
                    follow(parameters(status), userdir, loader).ifPresent(jar -> installed.put(status, jar));
                }
            } catch (IOException | SAXException | IllegalArgumentException e) {
                complain(idOf(status), e, err);
            }
        }
        installed.forEach((status, jar) -> {
            try {
                tryOut(userdir.resolve(jar), loader);
            } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
                loader.hide(jar);
                complain(idOf(status), e, err);
            }
        });
        return loader;
    }

    static void complain(String plugin, Throwable failure, PrintStream err) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        err.println("janggi-cli: the plugin " + plugin + " is left out: "
                + cause.toString().replaceAll("\\s+", " "));
    }

    /** Does as one status file says, and returns the jar if it has added one. */
    private static Optional<String> follow(Map<String, String> status, Path userdir, PluginLoader loader)
            throws IOException {
        String jar = status.get("jar");
        if (jar == null) {
            throw new IOException("its status file names no jar");
        }
        if ("false".equals(status.get("enabled"))) {
            loader.hide(jar);
            return Optional.empty();
        }
        // A bundled plugin that was switched on again has a status here, and its jar on the class path.
        if (jar.startsWith("modules/") && !Files.exists(userdir.resolve(jar))) {
            return Optional.empty();
        }
        loader.add(userdir.resolve(jar));
        return Optional.of(jar);
    }

    /** Makes each service that the command line uses, since the Lookup would report a failure with a stack trace. */
    private static void tryOut(Path file, ClassLoader loader) throws IOException, ReflectiveOperationException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            for (Class<?> service : List.of(CliCommand.class, RecordFormat.class)) {
                for (String provider : providers(jar, service)) {
                    Object made = loader.loadClass(provider)
                            .asSubclass(service)
                            .getConstructor()
                            .newInstance();
                    if (made instanceof RecordFormat format) {
                        Objects.requireNonNull(format.id());
                        Objects.requireNonNull(format.name());
                    }
                }
            }
        }
    }

    private static List<String> providers(ZipFile jar, Class<?> service) throws IOException {
        ZipEntry entry = jar.getEntry("META-INF/services/" + service.getName());
        if (entry == null) {
            return List.of();
        }
        try (InputStream in = jar.getInputStream(entry)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.replaceFirst("#.*", "").strip())
                    .filter(line -> !line.isEmpty())
                    .toList();
        }
    }

    private static Map<String, String> parameters(File status) throws IOException, SAXException {
        // The DTD would be fetched from the network, and adds nothing.
        Document document = XMLUtil.parse(
                new InputSource(status.toURI().toString()),
                false,
                false,
                XMLUtil.defaultErrorHandler(),
                (publicId, systemId) -> new InputSource(new StringReader("")));
        return XMLUtil.findSubElements(document.getDocumentElement()).stream()
                .collect(Collectors.toMap(
                        each -> each.getAttribute("name"),
                        each -> each.getTextContent().strip(),
                        (first, last) -> last));
    }

    private static String idOf(File status) {
        return status.getName().replace(".xml", "").replace('-', '.');
    }
}
