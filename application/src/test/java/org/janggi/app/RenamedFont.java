package org.janggi.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lets a free font stand in for one of Windows's, which Java knows by the full name inside its file. */
final class RenamedFont {
    private static final int FULL_NAME = 4;

    private RenamedFont() {}

    /** The new name must be no longer than the old one. In a collection, the first font gets it. */
    static byte[] of(Path file, String name) throws IOException {
        ByteBuffer font = ByteBuffer.wrap(Files.readAllBytes(file));
        int entry = 12 + (tagAt(font, 0).equals("ttcf") ? font.getInt(12) : 0);
        while (!tagAt(font, entry).equals("name")) {
            entry += 16;
        }
        int table = font.getInt(entry + 8);
        int strings = table + font.getChar(table + 4);
        byte[] text = name.getBytes(UTF_16BE);
        for (int i = 0; i < font.getChar(table + 2); i++) {
            int record = table + 6 + 12 * i;
            if (font.getChar(record + 6) == FULL_NAME) {
                font.putChar(record + 8, (char) text.length).put(strings + font.getChar(record + 10), text);
            }
        }
        return font.array();
    }

    private static String tagAt(ByteBuffer font, int offset) {
        return new String(font.array(), offset, 4, ISO_8859_1);
    }
}
