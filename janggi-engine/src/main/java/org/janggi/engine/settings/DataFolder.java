package org.janggi.engine.settings;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where games and settings live. Unlike the platform's user directory, it is the same for every release. */
public final class DataFolder {
    private DataFolder() {}

    /** The folder, which may not exist yet. */
    public static Path locate() {
        return locate(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Path locate(Map<String, String> environment, String system, Path userHome) {
        Path home = variable(environment, "HOME").orElse(userHome);
        Path usual;
        if (system.startsWith("Windows")) {
            usual = variable(environment, "APPDATA")
                    .orElse(userHome.resolve("AppData/Roaming"))
                    .resolve("Janggi");
        } else if (system.startsWith("Mac")) {
            usual = home.resolve("Library/Application Support/Janggi");
        } else {
            usual = variable(environment, "XDG_DATA_HOME")
                    .orElse(home.resolve(".local/share"))
                    .resolve("janggi");
        }
        return variable(environment, "JANGGI_HOME").orElse(usual).toAbsolutePath();
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
