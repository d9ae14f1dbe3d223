package org.janggi.engine.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CodingErrorAction;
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

    /** A byte that fits no character becomes U+FFFD. */
    static String read(Path file) throws IOException {
        return read(file, CodingErrorAction.REPLACE);
    }

    /** For a file that may be written again, and would then lose such bytes for good. */
    static String readStrictly(Path file) throws IOException {
        return read(file, CodingErrorAction.REPORT);
    }

    private static String read(Path file, CodingErrorAction onBadBytes) throws IOException {
        if (Files.size(file) > MAX_MEGABYTES << 20) {
            throw new IOException(NbBundle.getMessage(TextFiles.class, "tooLarge", MAX_MEGABYTES));
        }
        byte[] bytes = Files.readAllBytes(file);
        char mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        boolean utf16 = mark == 0xFEFF || mark == 0xFFFE;
        String text = (utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                .newDecoder()
                .onMalformedInput(onBadBytes)
                .decode(ByteBuffer.wrap(bytes))
                .toString();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Renames a damaged file so that nothing reads or replaces it, and says to what. */
    static Path setAside(Path file) throws IOException {
        Path kept = freeName(number -> file.resolveSibling(file.getFileName() + ".damaged-" + number));
        AtomicFiles.move(file, kept);
        return kept;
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
