package org.janggi.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the Korean of the assembled app to its English, so that a new module is covered without a word here. */
class TranslationTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");
    private static final Pattern MNEMONIC = Pattern.compile("&(\\w)");
    private static final Pattern HELP_PARTS = Pattern.compile("(<h\\d>|src=\"[^\"]*\")");

    /** The bundles and pages in the jars, by their paths there. */
    private static Map<String, String> own;

    private static Map<String, String> platform;

    private final SoftAssertions softly = new SoftAssertions();

    @BeforeAll
    static void readJars() throws IOException {
        own = textsIn(Assembly.FOLDER.resolve("janggi"));
        platform = textsIn(Assembly.FOLDER.resolve("platform"));
    }

    @Test
    void everyBundleHasTheSameKeysAndArgumentsInKorean() throws IOException {
        for (String bundle : bases("org/janggi/.*/Bundle(_ko)?\\.properties")) {
            Properties english = parse(own, bundle + ".properties");
            Properties korean = parse(own, bundle + "_ko.properties");
            softly.assertThat(korean.stringPropertyNames()).as(bundle).hasSameElementsAs(english.stringPropertyNames());
            compareMessages(bundle, english, korean);
        }
        softly.assertAll();
    }

    @Test
    void everyHelpPageHasTheSameHeadingsAndDiagramsInKorean() {
        for (String page : bases("org/janggi/.*\\.html")) {

            softly.assertThat(found(HELP_PARTS, own.getOrDefault(page + "_ko.html", "")))
                    .as(page)
                    .isEqualTo(found(HELP_PARTS, own.getOrDefault(page + ".html", "")));
        }
        softly.assertAll();
    }

    @Test
    void everyBrandedKeyIsOneOfThePlatforms() throws IOException {
        for (String bundle : bases(".*/Bundle_janggi(_ko)?\\.properties")) {
            Properties original = parse(platform, bundle.replace("_janggi", "") + ".properties");
            Properties english = parse(own, bundle + ".properties");
            Properties korean = parse(own, bundle + "_ko.properties");
            softly.assertThat(english.stringPropertyNames()).as(bundle).isSubsetOf(original.stringPropertyNames());
            softly.assertThat(korean.stringPropertyNames()).as(bundle).isSubsetOf(original.stringPropertyNames());
            original.putAll(english);
            compareMessages(bundle, original, korean);
        }
        softly.assertAll();
    }

    @Test
    void thePlatformsMessagesFromBeforeTheBrandingAreInKorean() throws IOException {
        Properties english = parse(platform, "org/netbeans/Bundle.properties");
        Properties korean = parse(platform, "org/netbeans/Bundle_ko.properties");
        softly.assertThat(korean.stringPropertyNames())
                .contains("MSG_AlreadyRunning", "MSG_CannotWrite")
                .isSubsetOf(english.stringPropertyNames());
        compareMessages("boot", english, korean);
        softly.assertAll();
    }

    private void compareMessages(String bundle, Properties english, Properties korean) {
        for (String key : korean.stringPropertyNames()) {
            String translated = korean.getProperty(key);
            String original = english.getProperty(key, translated);
            String where = bundle + "#" + key;
            softly.assertThat(Set.copyOf(found(ARGUMENT, translated)))
                    .as("arguments of %s", where)
                    .isEqualTo(Set.copyOf(found(ARGUMENT, original)));
            softly.assertThat(found(MNEMONIC, translated))
                    .as("mnemonics of %s", where)
                    .hasSameSizeAs(found(MNEMONIC, original));
            if (ARGUMENT.matcher(translated).find()) {
                // A stray apostrophe leaves the braces after it standing.
                softly.assertThat(MessageFormat.format(translated, 2, 2, 2, 2, 2, 2, 2))
                        .as(where)
                        .doesNotContain("{");
            }
        }
    }

    /** The paths that match, without language and ending. */
    private static Set<String> bases(String pattern) {
        Set<String> bases = own.keySet().stream()
                .filter(path -> path.matches(pattern))
                .map(path -> path.replaceFirst("(_ko)?\\.\\w+$", ""))
                .collect(Collectors.toSet());
        assertThat(bases).as(pattern).isNotEmpty();
        return bases;
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }

    private static Properties parse(Map<String, String> texts, String path) throws IOException {
        Properties bundle = new Properties();
        bundle.load(new StringReader(texts.getOrDefault(path, "")));
        return bundle;
    }

    private static Map<String, String> textsIn(Path cluster) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.walk(cluster)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".jar")).toList()) {
                try (JarFile jar = new JarFile(file.toFile())) {
                    for (JarEntry entry : Collections.list(jar.entries())) {
                        if (entry.getName().matches(".*\\.(properties|html)")) {
                            String text = new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
                            texts.merge(entry.getName(), text, (first, second) -> first + "\n" + second);
                        }
                    }
                }
            }
        }
        return texts;
    }
}
