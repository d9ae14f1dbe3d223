package org.janggi.manager.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import org.openide.modules.Dependency;
import org.openide.modules.SpecificationVersion;

/**
 * What a module's jar says of itself, read without running any of it.
 *
 * @param optional whether it is marked as one of the app's own plugins
 */
record ModuleJar(ModuleIdentity part, String name, String description, Set<Dependency> needs, boolean optional) {
    private static final String KEY = "OpenIDE-Module";
    private static final Pattern CODE_NAME = Pattern.compile("([A-Za-z_][\\w.]{0,149})(?:/(\\d{1,6}))?");
    private static final int LARGEST_BUNDLE = 1 << 20;
    private static final Map<String, Integer> NEEDS = Map.of(
            "-Module-Dependencies", Dependency.TYPE_MODULE,
            "-Java-Dependencies", Dependency.TYPE_JAVA,
            "-Requires", Dependency.TYPE_REQUIRES,
            "-Needs", Dependency.TYPE_NEEDS);

    static ModuleJar read(Path file) throws IOException {
        try (JarFile jar = new JarFile(file.toFile(), false)) {
            Attributes manifest = manifestOf(jar);
            ModuleIdentity part = part(manifest);
            Set<Dependency> needs = new HashSet<>();
            NEEDS.forEach((key, type) -> needs.addAll(Dependency.create(type, manifest.getValue(KEY + key))));
            Map<String, String> words = words(jar, manifest);
            return new ModuleJar(
                    part,
                    oneLine(words.getOrDefault(KEY + "-Name", part.id()), 60),
                    oneLine(words.getOrDefault(KEY + "-Short-Description", ""), 300),
                    Set.copyOf(needs),
                    Boolean.parseBoolean(manifest.getValue("Janggi-Plugin")));
        } catch (IllegalArgumentException e) {
            throw new PluginRefusedException(Bundle.badManifest(oneLine(String.valueOf(e.getMessage()), 200)));
        }
    }

    static Attributes manifestOf(JarFile jar) throws IOException {
        Manifest manifest = jar.getManifest();
        if (manifest == null || manifest.getMainAttributes().getValue(KEY) == null) {
            throw new PluginRefusedException(Bundle.notAPlugin());
        }
        return manifest.getMainAttributes();
    }

    /** Cuts a stranger's text down to what a dialog can show. */
    static String oneLine(String text, int longest) {
        String line = text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return line.length() <= longest ? line : line.substring(0, longest - 1) + "…";
    }

    private static ModuleIdentity part(Attributes manifest) {
        String codeName = manifest.getValue(KEY).strip();
        Matcher name = CODE_NAME.matcher(codeName);
        if (!name.matches()
                || Dependency.create(Dependency.TYPE_MODULE, codeName).isEmpty()) {
            throw new IllegalArgumentException(KEY + ": " + codeName);
        }
        String version = manifest.getValue(KEY + "-Specification-Version");
        return new ModuleIdentity(
                name.group(1),
                name.group(2) == null ? -1 : Integer.parseInt(name.group(2)),
                version == null ? ModuleIdentity.NO_VERSION : new SpecificationVersion(version),
                Objects.requireNonNullElse(manifest.getValue(KEY + "-Implementation-Version"), ""),
                Dependency.create(Dependency.TYPE_REQUIRES, manifest.getValue(KEY + "-Provides")).stream()
                        .map(Dependency::getName)
                        .collect(Collectors.toUnmodifiableSet()));
    }

    /** The manifest's texts, then those of its bundle, then those in the player's language. */
    private static Map<String, String> words(JarFile jar, Attributes manifest) throws IOException {
        Map<String, String> words = new HashMap<>();
        manifest.forEach((key, value) -> words.put(key.toString(), value.toString()));
        String bundle = words.getOrDefault(KEY + "-Localizing-Bundle", "").replaceFirst("\\.properties$", "");
        for (String suffix : List.of("", "_" + Locale.getDefault().getLanguage())) {
            ZipEntry entry = jar.getEntry(bundle + suffix + ".properties");
            if (entry != null) {
                try (InputStream in = jar.getInputStream(entry)) {
                    Properties texts = new Properties();
                    texts.load(new StringReader(new String(in.readNBytes(LARGEST_BUNDLE), UTF_8)));
                    texts.stringPropertyNames().forEach(key -> words.put(key, texts.getProperty(key)));
                }
            }
        }
        words.values().removeIf(String::isBlank);
        return words;
    }
}
