package org.janggi.engine.store;

import java.nio.charset.StandardCharsets;

/** The app's own small files, which an editor may have saved again with a byte-order mark. */
final class TextFiles {
    private TextFiles() {}

    static String decode(byte[] bytes) {
        boolean utf16 = bytes.length >= 2 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1;
        String text = new String(bytes, utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
