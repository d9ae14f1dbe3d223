package org.janggi.cli;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Finds the folder in which the app keeps the player's plugins, as its launchers do. */
final class UserDirectory {
    static final String OPTION = "--userdir";
    static final String VARIABLE = "JANGGI_USERDIR";
    private static final String SETTING = "default_userdir=";
    private static final String USUAL = "${DEFAULT_USERDIR_ROOT}/1.0";

    private UserDirectory() {}

    /** The plugins bring commands, so this option has to be read before the others can be. */
    static Path locate(String... arguments) {
        return locate(List.of(arguments), System.getenv(), System.getProperty("os.name"), configuration());
    }

    /** @param configuration the lines of {@code etc/janggi.conf} */
    static Path locate(
            List<String> arguments, Map<String, String> environment, String system, List<String> configuration) {
        for (int i = 0; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
            if (arguments.get(i).startsWith(OPTION + "=")) {
                return Path.of(arguments.get(i).substring(OPTION.length() + 1));
            } else if (arguments.get(i).equals(OPTION) && i + 1 < arguments.size()) {
                return Path.of(arguments.get(i + 1));
            }
        }
        if (!environment.getOrDefault(VARIABLE, "").isBlank()) {
            return Path.of(environment.get(VARIABLE));
        }
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        String root = home + "/.janggi";
        if (system.startsWith("Windows")) {
            root = environment.getOrDefault("APPDATA", home + "/AppData/Roaming") + "/janggi";
        } else if (system.startsWith("Mac")) {
            root = home + "/Library/Application Support/janggi";
        }
        String configured = USUAL;
        for (String line : configuration) {
            if (line.startsWith(SETTING)) {
                configured = line.substring(SETTING.length()).replace("\"", "").strip();
            }
        }
        return Path.of(
                configured.replace("${HOME}", home).replace("$HOME", home).replace("${DEFAULT_USERDIR_ROOT}", root));
    }

    /** This class is in {@code cli/}, beside {@code etc/}. */
    private static List<String> configuration() {
        try {
            Path jar = Path.of(UserDirectory.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Files.readAllLines(jar.resolveSibling("../etc/janggi.conf"));
        } catch (IOException | URISyntaxException outsideTheApp) {
            return List.of();
        }
    }
}
