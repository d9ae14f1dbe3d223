package org.janggi.engine.records;

import static org.janggi.engine.records.LookaheadText.END;
import static org.janggi.engine.records.LookaheadText.isLineEnd;
import static org.janggi.engine.records.LookaheadText.isSpace;

import java.io.IOException;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.records.Transcript.Token;
import org.jspecify.annotations.Nullable;

/** Reads one tag or token at a time. It moves on after a fault too, so that the next game can be found. */
final class Lexer {
    private static final int LONGEST_WORD = 200;
    private static final int LONGEST_NAME = 1_000;

    private final LookaheadText text;
    private final boolean pgn;

    Lexer(LookaheadText text, boolean pgn) {
        this.text = text;
        this.pgn = pgn;
    }

    /** Moves to the next tag or token, if there is one. */
    boolean skipSpace() throws IOException {
        for (int letter = text.peek(0); letter != END; letter = text.peek(0)) {
            if (isSpace(letter)) {
                text.skip(1);
            } else if (letter == '%' && text.atLineStart()) {
                text.skipLine();
            } else {
                return true;
            }
        }
        return false;
    }

    boolean atTag() throws IOException {
        return openingQuote(0) > 0;
    }

    Tag tag() throws IOException, BadRecordException {
        int line = text.line();
        int open = openingQuote(0);
        int close = closingQuote(open);
        if (close < 0) {
            long start = text.offset();
            text.skipLine();
            throw BadRecordException.of(
                    line, text.offset() - start > RecordLimits.TEXT ? "limit.tag" : "tag.open", RecordLimits.TEXT);
        }
        String name = text.text(1, open).strip();
        String value = text.text(open + 1, close);
        text.skip(afterBlanks(close + 1) + 1);
        return new Tag(name, pgn && value.indexOf('\\') >= 0 ? value.replaceAll("\\\\([\\\\\"])", "$1") : value, line);
    }

    /** The next token, or null after a move number. */
    @Nullable
    Token token() throws IOException, BadRecordException {
        int first = text.peek(0);
        if (first == '{') {
            return comment();
        }
        if (pgn && first == ';') {
            return lineComment();
        }
        if (pgn && (first == '(' || first == ')')) {
            return take(first == '(' ? Kind.VARIATION_START : Kind.VARIATION_END, 1);
        }
        return pgn && first == '*' ? take(Kind.RESULT, 1) : word();
    }

    private @Nullable Token word() throws IOException {
        int length = 0;
        while (length < LONGEST_WORD && text.peek(length) >= '0' && text.peek(length) <= '9') {
            length++;
        }
        if (text.peek(length) == '.' || text.peek(length) == '…') {
            text.skip(length + 1);
            return null;
        }
        boolean numeric = length > 0;
        length = Math.max(1, length);
        while (length < LONGEST_WORD && !endsWord(text.peek(length))) {
            length++;
        }
        Token word = take(Kind.WORD, length);
        if (pgn && (word.text().equals("½-½") || (numeric && word.text().equals("1/2")))) {
            return new Token(Kind.RESULT, PgnTags.DRAW, word.line());
        }
        return pgn && numeric && PgnTags.isDecided(word.text())
                ? new Token(Kind.RESULT, word.text(), word.line())
                : word;
    }

    private boolean endsWord(int letter) {
        return switch (letter) {
            case END, '{', '[' -> true;
            case '(', ')', ';', '$', '*' -> pgn;
            default -> isSpace(letter);
        };
    }

    private Token take(Kind kind, int length) {
        Token token = new Token(kind, text.text(0, length), text.line());
        text.skip(length);
        return token;
    }

    private Token lineComment() throws IOException, BadRecordException {
        text.skip(1);
        int length = 0;
        while (!isLineEnd(text.peek(length))) {
            if (++length > RecordLimits.TEXT) {
                text.skipLine();
                throw BadRecordException.of(text.line(), "limit.comment", RecordLimits.TEXT);
            }
        }
        Token comment = take(Kind.COMMENT, length);
        return new Token(Kind.COMMENT, comment.text().strip(), comment.line());
    }

    /** A comment may quote a tag. It was left open only if, after that tag, no brace closes it before another opens. */
    private Token comment() throws IOException, BadRecordException {
        int line = text.line();
        text.skip(1);
        int firstTag = -1;
        int length = 0;
        for (int letter = text.peek(0); letter != '}'; letter = text.peek(++length)) {
            if (letter == END || length >= RecordLimits.TEXT || (letter == '{' && firstTag >= 0)) {
                text.skip(firstTag < 0 ? length : firstTag);
                boolean tooLong = length >= RecordLimits.TEXT && firstTag < 0;
                throw BadRecordException.of(line, tooLong ? "limit.comment" : "comment.open", RecordLimits.TEXT);
            }
            if (firstTag < 0 && isLineEnd(letter) && openingQuote(length + 1) > 0) {
                firstTag = length + 1;
            }
        }
        String words = text.text(0, length);
        text.skip(length + 1);
        return new Token(Kind.COMMENT, words.replace("\r\n", "\n").replace('\r', '\n'), line);
    }

    /** Where the value opens, if a tag begins so far ahead; else -1. */
    private int openingQuote(int start) throws IOException {
        if (text.peek(start) != '[') {
            return -1;
        }
        for (int at = start + 1; at < start + LONGEST_NAME; at++) {
            int letter = text.peek(at);
            if (letter == '"') {
                return at;
            }
            if (isLineEnd(letter) || letter == '[' || letter == ']' || letter == '{' || letter == '}') {
                break;
            }
        }
        return -1;
    }

    /** Many programs escape nothing, so a quote ends the value only before a bracket, and best at the line's end. */
    private int closingQuote(int open) throws IOException {
        int candidate = -1;
        boolean escaped = false;
        for (int at = open + 1; at <= open + 1 + RecordLimits.TEXT && !isLineEnd(text.peek(at)); at++) {
            int letter = text.peek(at);
            if (letter == '"' && text.peek(afterBlanks(at + 1)) == ']') {
                int following = text.peek(afterBlanks(afterBlanks(at + 1) + 1));
                if (!escaped && (pgn || following == '[' || following == '{')) {
                    return at;
                }
                candidate = at;
            }
            escaped = pgn && !escaped && letter == '\\';
        }
        return candidate;
    }

    private int afterBlanks(int start) throws IOException {
        int at = start;
        while (at < start + LONGEST_NAME && (text.peek(at) == ' ' || text.peek(at) == '\t')) {
            at++;
        }
        return at;
    }
}
