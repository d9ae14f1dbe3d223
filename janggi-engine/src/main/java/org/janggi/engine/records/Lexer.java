package org.janggi.engine.records;

import static org.janggi.engine.records.LookaheadText.END;
import static org.janggi.engine.records.LookaheadText.isLineEnd;
import static org.janggi.engine.records.LookaheadText.isQuoteBar;
import static org.janggi.engine.records.LookaheadText.isSpace;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.records.Transcript.Token;
import org.jspecify.annotations.Nullable;

/**
 * Reads one tag or token at a time: words in {@link PlainText}, and comments as written. It moves on after a fault too,
 * so that the next game can be found.
 */
final class Lexer {
    private static final int LONGEST_WORD = 200;
    private static final int LONGEST_NUMBER = 9;
    private static final int LONGEST_RESULT = 24;
    private static final Pattern RESULT = Pattern.compile(
            "(?:(1 *(?:[-:]|--) *0)|(0 *(?:[-:]|--) *1)|(?:1 */ *2|½|0\\.5) *[-:]+ *(?:1 */ *2|½|0\\.5)|1/2)(?![\\w/-])");
    private static final Pattern QUOTE_BARS = Pattern.compile("\n(?:\\h*+[>＞|│])++\\h?");

    private final LookaheadText text;
    private final TagLexer tags;
    private final Grammar grammar;
    private final boolean pgn;
    private final char[] letters = new char[LONGEST_WORD];
    private int wordEnd;
    private int number;
    private boolean firstOnLine = true;
    private boolean lineIsQuoted;

    Lexer(LookaheadText text, Grammar grammar) {
        this.text = text;
        this.grammar = grammar;
        tags = new TagLexer(text, grammar);
        pgn = grammar.hasPgnPunctuation();
    }

    /** Moves to the next tag or token, if there is one. */
    boolean skipSpace() throws IOException {
        for (int letter = text.plain(0); letter != END; letter = text.plain(0)) {
            if (isSpace(letter) || isQuoteBar(letter)) {
                firstOnLine |= isLineEnd(letter);
                lineIsQuoted = !isLineEnd(letter) && (lineIsQuoted || (firstOnLine && isQuoteBar(letter)));
                text.skip(1);
            } else if (letter == '%' && text.atLineStart()) {
                text.skipLine();
            } else {
                return true;
            }
        }
        return false;
    }

    /** See {@link TagLexer#read}. */
    @Nullable
    Tag tag(boolean amongTags) throws IOException, BadRecordException {
        boolean first = firstOnLine;
        firstOnLine = false;
        return tags.read(amongTags, first);
    }

    /** The next token, or null after a move {@link #number}. */
    @Nullable
    Token token() throws IOException, BadRecordException {
        int first = text.plain(0);
        if (first == '{') {
            return comment();
        }
        if (pgn && first == ';') {
            return lineComment();
        }
        if (pgn && (first == '(' || first == ')')) {
            return take(first == '(' ? Kind.VARIATION_START : Kind.VARIATION_END, Character.toString(first), 1);
        }
        return pgn && first == '*' ? take(Kind.RESULT, PgnTags.UNFINISHED, 1) : word(first);
    }

    /** The last move number that was read. */
    int number() {
        return number;
    }

    private @Nullable Token word(int first) throws IOException {
        String word = scanWord(0);
        int length = wordEnd;
        boolean isNumber = isNumber(word);
        if (pgn && (isNumber ? word.equals("0.") : first == '0' || first == '1' || first == '½')) {
            Token result = result();
            if (result != null) {
                return result;
            }
        }
        if (isNumber) {
            if (word.length() > 1 && word.length() <= LONGEST_NUMBER) {
                number = Integer.parseInt(word, 0, word.length() - 1, 10);
            }
            text.skip(length);
            return null;
        }
        if (isLineEnd(text.peek(length)) && !(pgn && isDigit(first))) {
            // Wrapping at a fixed width can cut a move in two.
            String rest = scanWord(text.afterLineBreak(length));
            if (!rest.isEmpty()
                    && !isNumber(rest)
                    && grammar.looksLikeMove(word + rest)
                    && !(grammar.looksLikeMove(word) && grammar.looksLikeMove(rest))) {
                return take(Kind.WORD, word + rest, wordEnd);
            }
        }
        // Editors turn the two hyphens of a pass into one long dash, which must not be taken for a hyphen.
        return take(Kind.WORD, word.equals("-") && "–—―".indexOf(text.peek(0)) >= 0 ? "—" : word, length);
    }

    /** The word or the move number with its dot that begins so far ahead. Sets {@link #wordEnd}. */
    private String scanWord(int start) throws IOException {
        int count = 0;
        int at = start;
        boolean digitsOnly = true;
        boolean hasJamo = false;
        for (; at < start + LONGEST_WORD; at++) {
            int letter = text.plain(at);
            if (letter == PlainText.INVISIBLE && (digitsOnly || !beginsWord(at + 1))) {
                continue;
            }
            if (at > 0 && endsWord(letter)) {
                break;
            }
            if (digitsOnly && (letter == '.' || letter == '…')) {
                letters[count++] = '.';
                at++;
                break;
            }
            letters[count++] = (char) letter;
            digitsOnly &= isDigit(letter);
            hasJamo |= letter >> Byte.SIZE == 0x11;
        }
        wordEnd = at;
        String word = new String(letters, 0, count);
        return hasJamo ? PlainText.composed(word) : word;
    }

    /** An invisible character can lie inside a word, or stand for the space before a move, a number or a result. */
    private boolean beginsWord(int start) throws IOException {
        int at = start;
        while (at < start + LONGEST_NUMBER && isDigit(text.plain(at))) {
            at++;
        }
        int letter = text.plain(at);
        return at == start
                ? letter >= 'A' && letter <= 'Z'
                : letter == '.' || (pgn && (letter == '-' || letter == '/'));
    }

    private boolean endsWord(int letter) {
        return switch (letter) {
            case END, '{', '[' -> true;
            case '(', ')', ';', '$', '*' -> pgn;
            default -> isSpace(letter);
        };
    }

    private static boolean isDigit(int letter) {
        return letter >= '0' && letter <= '9';
    }

    private static boolean isNumber(String word) {
        int digits = 0;
        while (digits < word.length() && isDigit(word.charAt(digits))) {
            digits++;
        }
        return digits == word.length() - 1 && word.charAt(digits) == '.';
    }

    /** A closing result, which may have spaces or a line break around its dash. */
    private @Nullable Token result() throws IOException {
        StringBuilder ahead = new StringBuilder();
        for (int at = 0; at < LONGEST_RESULT && text.peek(at) != END; at++) {
            int letter = text.plain(at);
            ahead.append(isSpace(letter) || isQuoteBar(letter) ? ' ' : (char) letter);
        }
        Matcher result = RESULT.matcher(ahead);
        if (!result.lookingAt()) {
            return null;
        }
        return take(
                Kind.RESULT, result.start(1) >= 0 ? "1-0" : result.start(2) >= 0 ? "0-1" : PgnTags.DRAW, result.end());
    }

    private Token take(Kind kind, String meaning, int length) {
        Token token = new Token(kind, meaning, text.line());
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
        return take(Kind.COMMENT, text.text(0, length).strip(), length);
    }

    /** A comment may quote a tag. It was left open only if, after that tag, no brace closes it before another opens. */
    private Token comment() throws IOException, BadRecordException {
        int line = text.line();
        int closing = text.peek(0) == '{' ? '}' : '｝';
        text.skip(1);
        int firstTag = -1;
        int length = 0;
        for (int letter = text.peek(0); letter != '}' && letter != closing; letter = text.peek(++length)) {
            if (letter == END || length >= RecordLimits.TEXT || (letter == '{' && firstTag >= 0)) {
                text.skip(firstTag < 0 ? length : firstTag);
                boolean tooLong = length >= RecordLimits.TEXT && firstTag < 0;
                throw BadRecordException.of(line, tooLong ? "limit.comment" : "comment.open", RecordLimits.TEXT);
            }
            if (firstTag < 0 && isLineEnd(letter)) {
                int next = lineIsQuoted ? text.afterLineBreak(length) : length + 1;
                firstTag = tags.openingQuote(next) > 0 ? next : -1;
            }
        }
        String words = text.text(0, length).replace("\r\n", "\n").replace('\r', '\n');
        text.skip(length + 1);
        return new Token(Kind.COMMENT, lineIsQuoted ? QUOTE_BARS.matcher(words).replaceAll("\n") : words, line);
    }
}
