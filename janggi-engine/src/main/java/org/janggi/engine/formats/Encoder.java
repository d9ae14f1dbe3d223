package org.janggi.engine.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Turns a record's text into bytes. A character that the set lacks is written as its number, as in HTML. */
final class Encoder {
    private Encoder() {}

    static boolean canEncode(String text, Charset charset) {
        return charset.equals(UTF_8) || charset.newEncoder().canEncode(text);
    }

    static byte[] encode(String text, Charset charset) {
        if (canEncode(text, charset)) {
            return text.getBytes(charset);
        }
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            plain.append(encoder.canEncode(letter) ? String.valueOf(letter) : "&#" + (int) letter + ";");
        }
        return plain.toString().getBytes(charset);
    }
}
