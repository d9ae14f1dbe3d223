package org.janggi.files.save;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells the files that the app writes by itself, where a player's own save would be lost or would cost a game. */
final class AppFiles {
    private static final Pattern OWN = Pattern.compile(
            "(?i)current(-\\d+|\\.damaged-\\d+)?\\.pgn|drafts(-\\d+)?/.+|(games|library/deleted)/\\d{4}-\\d\\d-\\d\\d-\\d{6}-[^/]+");

    private AppFiles() {}

    static boolean includes(Path dataFolder, Path file) {
        Path data = real(dataFolder);
        Path target = real(file);
        return target.startsWith(data)
                && OWN.matcher(data.relativize(target).toString().replace(File.separatorChar, '/'))
                        .matches();
    }

    /** Follows links as far as the path exists. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            Path whole = path.toAbsolutePath().normalize();
            Path parent = whole.getParent();
            return parent == null ? whole : real(parent).resolve(whole.getFileName());
        }
    }
}
