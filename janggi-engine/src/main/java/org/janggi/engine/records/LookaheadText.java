package org.janggi.engine.records;

import java.io.IOException;
import java.io.Reader;

/** A text read once from start to end, with a view ahead and a count of its lines. */
final class LookaheadText {
    static final int END = -1;

    private final Reader reader;
    private char[] buffer = new char[1 << 14];
    private int next;
    private int filled;
    private long dropped;
    private boolean exhausted;
    private int line = 1;
    private char last = '\n';

    LookaheadText(Reader reader) {
        this.reader = reader;
    }

    static boolean isLineEnd(int letter) {
        return letter == '\n' || letter == '\r' || letter == END;
    }

    /** Pasted and joined files bring wide spaces and byte-order marks. */
    static boolean isSpace(int letter) {
        return letter <= ' ' ? letter != END : letter == 0xA0 || letter == 0x3000 || letter == 0xFEFF;
    }

    int line() {
        return line;
    }

    long offset() {
        return dropped + next;
    }

    boolean atLineStart() {
        return isLineEnd(last);
    }

    /** The character so many places ahead, or {@link #END}. The buffer grows to hold that many. */
    int peek(int ahead) throws IOException {
        return next + ahead < filled || fill(ahead) ? buffer[next + ahead] : END;
    }

    /** Characters that have been peeked at. */
    String text(int from, int to) {
        return new String(buffer, next + from, to - from);
    }

    /** Moves past characters that have been peeked at. */
    void skip(int count) {
        for (int end = next + count; next < end; next++) {
            char letter = buffer[next];
            if (letter == '\r' || (letter == '\n' && last != '\r')) {
                line++;
            }
            last = letter;
        }
    }

    void skipLine() throws IOException {
        while (!isLineEnd(peek(0))) {
            skip(1);
        }
    }

    private boolean fill(int ahead) throws IOException {
        while (next + ahead >= filled && !exhausted) {
            if (filled == buffer.length) {
                char[] target = filled - next > buffer.length / 2 ? new char[2 * buffer.length] : buffer;
                System.arraycopy(buffer, next, target, 0, filled - next);
                buffer = target;
                dropped += next;
                filled -= next;
                next = 0;
            }
            int count = reader.read(buffer, filled, buffer.length - filled);
            exhausted = count < 0;
            filled += Math.max(0, count);
        }
        return next + ahead < filled;
    }
}
