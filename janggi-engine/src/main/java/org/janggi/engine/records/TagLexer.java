package org.janggi.engine.records;

import static org.janggi.engine.records.LookaheadText.END;
import static org.janggi.engine.records.LookaheadText.isLineEnd;
import static org.janggi.engine.records.LookaheadText.isSpace;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.records.Transcript.Token;
import org.jspecify.annotations.Nullable;

/** Reads {@code [Name "value"]}: as programs write it, else as pasting leaves it, else as a fault. */
final class TagLexer {
    /** What pasting can leave between two tags of one line. */
    static final String BETWEEN_TAGS = "[\\s\\p{Z}\\p{Cf}\\u0085\\u2800\\u3164>|]*+";

    private static final int LONGEST_NAME = 1_000;
    private static final int LONGEST_PASTED = 4_000;
    private static final int MOST_BRACKETS = 8;
    private static final int LINE_SAMPLE = 100;

    private static final Pattern PASTED =
            Pattern.compile("(?s)\\[([^\\[\\]{}\"']{1,80}+)(?:\"(.*)\"|''?+(.*?)''?)\\s*+]");
    private static final Pattern NAME_FILLER = Pattern.compile("\\s|[:=]\\s*+$");
    private static final Pattern TAG_START = Pattern.compile("\\[[^\\[\\]\"']++[\"']");
    private static final Pattern NEXT_TAG = Pattern.compile("]" + BETWEEN_TAGS + "\\[[^\\[\\]]");
    /** A quote that is not closed, or a bracket that is missing. */
    private static final Pattern DAMAGED = Pattern.compile(
            "\\[\\s*+[^\\s\\[\\]\"]++\\s*+\"[^\"\\]]*+(?:]|$|\"[^\\]]*+$)|\\p{L}++\\s*+\"[^\"]*+\"\\s*+]");
    /** Damaged too, if the name is a tag's. Else it is a title such as {@code [Club night]}. */
    private static final Pattern NAMED =
            Pattern.compile("\\[\\s*+(\\p{L}++)(?:[\\s:=\"']++[^\\]]|]\\s*+\")|[(<]?(\\p{L}++)\\s*+\"");

    private final LookaheadText text;
    private final Grammar grammar;
    private final boolean pgn;

    TagLexer(LookaheadText text, Grammar grammar) {
        this.text = text;
        this.grammar = grammar;
        pgn = grammar.hasPgnPunctuation();
    }

    static BadRecordException damaged(String written, int line) {
        return BadRecordException.of(line, "tag.open", new Token(Kind.WORD, written, line).quote());
    }

    /**
     * Reads the tag that begins here, if one does.
     *
     * @param amongTags whether only tags came so far in this game, so that any bracket must open another
     * @param firstOnLine whether nothing stands before it on its line
     * @throws BadRecordException having moved past something that looks like a tag and cannot be read
     */
    @Nullable
    Tag read(boolean amongTags, boolean firstOnLine) throws IOException, BadRecordException {
        boolean bracket = text.plain(0) == '[';
        if (!bracket) {
            if (firstOnLine && hasQuoteAhead() && looksDamaged()) {
                throw skipDamaged();
            }
            return null;
        }
        int open = openingQuote(0);
        // Quotes that were escaped for a program's text would else read as part of another name.
        if (open > 0 && text.peek(open - 1) == '\\' && text.peek(open - 2) == ' ') {
            throw skipDamaged();
        }
        boolean straight = open > 0 && text.peek(open) == '"';
        Tag tag = straight ? exact(open) : null;
        if (tag == null) {
            tag = pasted(amongTags);
        }
        if (tag == null && (amongTags || straight || looksDamaged())) {
            throw skipDamaged();
        }
        return tag;
    }

    /** Where the value opens, if a tag begins so far ahead; else -1. */
    int openingQuote(int start) throws IOException {
        if (text.peek(start) != '[') {
            return -1;
        }
        for (int at = start + 1; at < start + LONGEST_NAME; at++) {
            int letter = text.plain(at);
            if (letter == '"') {
                return at;
            }
            if (isLineEnd(letter) || letter == '[' || letter == ']' || letter == '{' || letter == '}') {
                break;
            }
        }
        return -1;
    }

    private @Nullable Tag exact(int open) throws IOException {
        int close = closingQuote(open);
        if (close < 0) {
            return null;
        }
        String value = text.text(open + 1, close);
        // The tag's own quote is curly or missing, and this one closes a later tag of the line.
        if (value.indexOf('[') >= 0 && NEXT_TAG.matcher(value).find() && holdsTag(PlainText.of(value))) {
            return null;
        }
        String name = PlainText.of(text.text(1, open)).strip();
        boolean hasFiller = (name.length() > 1 && name.endsWith(":"))
                || (name.indexOf(' ') >= 0 && grammar.isTagName(withoutFiller(name)));
        return take(hasFiller ? withoutFiller(name) : name, value, afterBlanks(close + 1) + 1);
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

    /** A tag with any quotes and spaces, on any number of lines up to a blank one. A line break reads as a space. */
    private @Nullable Tag pasted(boolean amongTags) throws IOException {
        StringBuilder written = new StringBuilder();
        StringBuilder plain = new StringBuilder();
        int at = 0;
        int brackets = 0;
        int lastShown = END;
        boolean closed = false;
        while (!closed && at < LONGEST_PASTED && brackets < MOST_BRACKETS && text.peek(at) != END) {
            int letter = text.plain(at);
            if (isLineEnd(letter)) {
                at = text.afterLineBreak(at);
                brackets += isLineEnd(text.peek(at)) ? MOST_BRACKETS : 0;
                written.append(' ');
                plain.append(' ');
                continue;
            }
            written.append((char) text.peek(at++));
            plain.append(isSpace(letter) ? ' ' : (char) letter);
            closed = letter == ']' && (lastShown == '"' || lastShown == '\'');
            brackets += letter == '[' ? 1 : 0;
            lastShown = isSpace(letter) ? lastShown : letter;
        }
        Matcher tag = PASTED.matcher(plain);
        if (!tag.matches()) {
            return null;
        }
        int value = tag.group(2) != null ? 2 : 3;
        String name = withoutFiller(PlainText.composed(tag.group(1)));
        // Titles have single quotes more often than tags do.
        boolean likely = value == 2 || amongTags || grammar.isTagName(name);
        return likely && !name.isEmpty() && !holdsTag(tag.group(value))
                ? take(name, written.substring(tag.start(value), tag.end(value)), at)
                : null;
    }

    private Tag take(String name, String value, int length) {
        int line = text.line();
        text.skip(length);
        return new Tag(name, pgn && value.indexOf('\\') >= 0 ? value.replaceAll("\\\\([\\\\\"])", "$1") : value, line);
    }

    private static String withoutFiller(String name) {
        return NAME_FILLER.matcher(name).replaceAll("");
    }

    private static boolean holdsTag(String value) {
        return TAG_START.matcher(value).find();
    }

    /** Spares most lines the patterns. */
    private boolean hasQuoteAhead() throws IOException {
        for (int at = 0; at < LINE_SAMPLE / 4 && !isLineEnd(text.peek(at)); at++) {
            if (text.plain(at) == '"') {
                return true;
            }
        }
        return false;
    }

    private boolean looksDamaged() throws IOException {
        String line = text.plainLine(LINE_SAMPLE);
        Matcher named = NAMED.matcher(line);
        return DAMAGED.matcher(line).lookingAt()
                || (named.lookingAt() && grammar.isTagName(named.group(named.group(1) != null ? 1 : 2)));
    }

    /** Moves to the tag's closing bracket only, since more of the game may stand on the same line. */
    private BadRecordException skipDamaged() throws IOException {
        int line = text.line();
        long start = text.offset();
        String written = text.plainLine(LINE_SAMPLE);
        for (int last = END; last != ']' && !isLineEnd(text.peek(0)); text.skip(1)) {
            last = text.plain(0);
        }
        return text.offset() - start > RecordLimits.TEXT
                ? BadRecordException.of(line, "limit.tag", RecordLimits.TEXT)
                : damaged(written, line);
    }

    private int afterBlanks(int start) throws IOException {
        int at = start;
        while (at < start + LONGEST_NAME && (text.peek(at) == ' ' || text.peek(at) == '\t')) {
            at++;
        }
        return at;
    }
}
