package org.janggi.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What {@code janggi.conf} and the command line ask for on Windows, by the rules of {@code bin/janggi}.
 *
 * @param javaOptions without their {@code -J}
 * @param arguments what is left for the platform
 */
record LaunchOptions(
        Path userdir,
        Path cachedir,
        Path javaHome,
        List<String> clusters,
        List<String> javaOptions,
        List<String> arguments) {

    private static final String CONFIGURATION = "etc/janggi.conf";
    private static final String USERDIR = "default_userdir";
    private static final String CACHEDIR = "default_cachedir";
    private static final String JDKHOME = "jdkhome";
    private static final Map<String, String> SETTING_OF_OPTION =
            Map.of("--userdir", USERDIR, "--cachedir", CACHEDIR, "--jdkhome", JDKHOME);

    private static final Pattern SETTING = Pattern.compile("(\\w+)=([\"']?)(.*?)\\2(?:\\s+#.*)?");
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{?(\\w+)}?");
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)+");
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1");

    /** The command line wins over the user directory's configuration, and that over the app's. */
    static LaunchOptions read(Path app, List<String> given, Map<String, String> environment) throws IOException {
        Map<String, String> settings = new HashMap<>();
        String home = System.getProperty("user.home");
        settings.put("HOME", home);
        settings.put(
                "DEFAULT_USERDIR_ROOT", environment.getOrDefault("APPDATA", home + "/AppData/Roaming") + "/janggi");
        settings.put(
                "DEFAULT_CACHEDIR_ROOT",
                environment.getOrDefault("LOCALAPPDATA", home + "/AppData/Local") + "/janggi/Cache");
        readSettings(app.resolve(CONFIGURATION), settings);
        if (!environment.getOrDefault("JANGGI_USERDIR", "").isBlank()) {
            settings.put(USERDIR, environment.get("JANGGI_USERDIR"));
        }
        Path userdir = combine(app, settings, given).userdir();
        Path own = userdir.resolve(CONFIGURATION);
        if (Files.isRegularFile(own)) {
            readSettings(own, settings);
            settings.put(USERDIR, userdir.toString());
        }
        return combine(app, settings, given);
    }

    private static void readSettings(Path file, Map<String, String> settings) throws IOException {
        // Notepad may have put a byte-order mark first.
        String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
        for (String line : text.lines().toList()) {
            Matcher setting = SETTING.matcher(line.strip());
            if (setting.matches()) {
                String value = VARIABLE.matcher(setting.group(3).replace("\\\"", "\""))
                        .replaceAll(
                                name -> Matcher.quoteReplacement(settings.getOrDefault(name.group(1), name.group())));
                settings.put(setting.group(1), value);
            }
        }
    }

    private static LaunchOptions combine(Path app, Map<String, String> configured, List<String> given)
            throws IOException {
        List<String> words = new ArrayList<>();
        WORD.matcher(configured.getOrDefault("default_options", ""))
                .results()
                .forEach(word -> words.add(QUOTED.matcher(word.group()).replaceAll("$2")));
        words.addAll(given);

        Map<String, String> settings = new HashMap<>(configured);
        List<String> javaOptions = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            String setting = SETTING_OF_OPTION.get(word);
            if (setting != null) {
                if (!rest.hasNext()) {
                    throw new IOException(Messages.get("needsFolder", word));
                }
                settings.put(setting, rest.next());
            } else if (word.startsWith("-J") && word.length() > 2) {
                javaOptions.add(word.substring(2));
            } else {
                arguments.add(word);
                if (word.equals("--")) {
                    rest.forEachRemaining(arguments::add);
                }
            }
        }
        return new LaunchOptions(
                folder(settings, USERDIR),
                folder(settings, CACHEDIR),
                javaHome(app, settings.getOrDefault(JDKHOME, "")),
                clusters(app, settings.getOrDefault("extra_clusters", "")),
                javaOptions,
                arguments);
    }

    private static Path folder(Map<String, String> settings, String name) throws IOException {
        String value = settings.getOrDefault(name, "");
        if (value.isBlank()) {
            throw new IOException(Messages.get("needsFolder", CONFIGURATION + ": " + name));
        }
        return Path.of(value).toAbsolutePath();
    }

    private static Path javaHome(Path app, String named) {
        if (named.isEmpty()) {
            return Path.of(System.getProperty("java.home"));
        }
        return Files.isDirectory(Path.of(named)) ? Path.of(named).toAbsolutePath() : app.resolve(named);
    }

    private static List<String> clusters(Path app, String extra) throws IOException {
        List<String> clusters = new ArrayList<>();
        for (String name : Files.readAllLines(app.resolve("etc/janggi.clusters"))) {
            if (!name.isBlank()) {
                clusters.add(app.resolve(name).toString());
            }
        }
        if (!extra.isEmpty()) {
            clusters.add(extra);
        }
        return clusters;
    }
}
