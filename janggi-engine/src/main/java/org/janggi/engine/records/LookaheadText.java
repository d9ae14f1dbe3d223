package org.janggi.engine.records;

import java.io.IOException;
import java.io.Reader;

/** A text read once from start to end, with a view ahead and a count of its lines. */
final class LookaheadText {
    static final int END = -1;

    private static final int LONGEST_INDENT = 100;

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

    /** Whether a {@linkplain #plain plain} character shows nothing. */
    static boolean isSpace(int letter) {
        return letter <= ' ' ? letter != END : letter == PlainText.INVISIBLE;
    }

    /** What mail and chats put before each line that they quote. */
    static boolean isQuoteBar(int letter) {
        return letter == '>' || letter == '|';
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

    /** Like {@link #peek}, in {@link PlainText}. */
    int plain(int ahead) throws IOException {
        return PlainText.of(peek(ahead));
    }

    /** From a line's end, the place of the next line's first character that is no space or quote bar. */
    int afterLineBreak(int lineEnd) throws IOException {
        int at = lineEnd + (peek(lineEnd) == '\r' && peek(lineEnd + 1) == '\n' ? 2 : 1);
        while (at < lineEnd + LONGEST_INDENT && !isLineEnd(peek(at)) && (isSpace(plain(at)) || isQuoteBar(plain(at)))) {
            at++;
        }
        return at;
    }

    /** The rest of the line in {@link PlainText}, up to so many characters. */
    String plainLine(int most) throws IOException {
        int end = 0;
        while (end < most && !isLineEnd(peek(end))) {
            end++;
        }
        return PlainText.of(text(0, end));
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
