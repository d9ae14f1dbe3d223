package org.janggi.engine.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.janggi.engine.settings.AtomicFiles;
import org.openide.util.NbBundle;

/** The app's own small files, which an editor may have saved again with a byte-order mark. */
final class TextFiles {
    private static final int MAX_MEGABYTES = 32;

    private TextFiles() {}

    static String read(Path file) throws IOException {
        if (Files.size(file) > MAX_MEGABYTES << 20) {
            throw new IOException(NbBundle.getMessage(TextFiles.class, "tooLarge", MAX_MEGABYTES));
        }
        byte[] bytes = Files.readAllBytes(file);
        boolean utf16 = bytes.length >= 2 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1;
        String text = new String(bytes, utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    static void write(Path file, String text) throws IOException {
        AtomicFiles.replace(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** The first of the names numbered from 1 that no file has. */
    static Path freeName(IntFunction<Path> names) {
        int number = 1;
        while (Files.exists(names.apply(number), LinkOption.NOFOLLOW_LINKS)) {
            number++;
        }
        return names.apply(number);
    }
}
