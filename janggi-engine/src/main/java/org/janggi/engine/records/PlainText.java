package org.janggi.engine.records;

import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * Undoes what blogs, chats and word processors do to text: curly quotes, long dashes, odd and invisible spaces, and
 * full-width letters. It is for the parts of a record that have a meaning. Names and comments stay as they were written.
 */
public final class PlainText {
    /** Stands for every character that takes no room. */
    static final char INVISIBLE = '\u200B';

    private static final int FULL_WIDTH_OFFSET = '！' - '!';
    private static final Pattern JAMO = Pattern.compile("[\\u1100-\\u11FF]+");

    private PlainText() {}

    /** The text in its plain characters, without the invisible ones. */
    public static String of(String text) {
        int same = 0;
        while (same < text.length() && isPlain(text.charAt(same))) {
            same++;
        }
        if (same == text.length()) {
            return text;
        }
        StringBuilder plain = new StringBuilder();
        text.chars()
                .map(PlainText::of)
                .filter(letter -> letter != INVISIBLE)
                .forEach(letter -> plain.append((char) letter));
        return composed(plain.toString());
    }

    /** Joins the Hangul syllables that macOS splits into their letters. The text looks the same. */
    public static String composed(String text) {
        return JAMO.matcher(text).replaceAll(run -> Normalizer.normalize(run.group(), Normalizer.Form.NFC));
    }

    /** Whether {@link #of(String)} leaves a character alone, whatever stands beside it. */
    static boolean isPlain(char letter) {
        return of(letter) == letter && letter != INVISIBLE && (letter < '\u1100' || letter > '\u11FF');
    }

    /** One character for one, so that offsets into the text still hold. */
    static int of(int letter) {
        return letter < 0x80 || (letter >= '가' && letter <= '힣') ? letter : ofRare((char) letter);
    }

    private static int ofRare(char letter) {
        if (letter >= '！' && letter <= '～') {
            return letter - FULL_WIDTH_OFFSET;
        }
        return switch (letter) {
            case '“', '”', '„', '‟', '″', '‶', '〃', '〝', '〞', '〟', '«', '»', '˝', '❝', '❞' -> '"';
            case '‘', '’', '‚', '‛', '′', '´', '‹', '›', '「', '」', '『', '』', '｢', '｣' -> '\'';
            case '【', '〔', '〖' -> '[';
            case '】', '〕', '〗' -> ']';
            case '−', '─', '━', 'ー', 'ㅡ', '⁃' -> '-';
            case '。', '｡', '․', '﹒' -> '.';
            case '⁄', '∕' -> '/';
            case '×' -> 'x';
            // MS949 has this Hanja twice, once for each reading.
            case '\uF902' -> '車';
            case '│', '┃', '▎', '▏' -> '|';
            // The next-line sign, the Braille blank and the Hangul fillers.
            case '\u0085', '\u2800', '\u3164', '\uFFA0', '\u115F', '\u1160' -> ' ';
            // The grapheme joiner, the selectors of text and emoji style, and what a pasted picture leaves.
            case '\u034F', '\uFE0E', '\uFE0F', '\uFFFC' -> INVISIBLE;
            default -> byCategory(letter);
        };
    }

    private static int byCategory(char letter) {
        return switch (Character.getType(letter)) {
            case Character.SPACE_SEPARATOR, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> ' ';
            case Character.FORMAT -> INVISIBLE;
            case Character.DASH_PUNCTUATION -> '-';
            case Character.DECIMAL_DIGIT_NUMBER -> '0' + Character.digit(letter, 10);
            default -> letter;
        };
    }
}
