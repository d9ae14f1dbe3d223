package org.janggi.records;

import java.util.regex.Pattern;

/** Weighs the signs of a format. Programs borrow each other's tags, so moves count for far more. */
final class FormatDetection {
    private static final Pattern NO_MOVES = Pattern.compile("\\{[^}]*+}?|\\[[^\\[\\]\"\r\n]*+\"[^\r\n]*\"\\s*+]");
    private static final int MOVE_WEIGHT = 1_000;

    private FormatDetection() {}

    static int ofMoves(Pattern move, String opening) {
        return MOVE_WEIGHT * count(move, NO_MOVES.matcher(opening).replaceAll(" "));
    }

    /** A comment may quote the other format's tags. */
    static int ofTags(Pattern tag, String opening) {
        return count(
                tag, NO_MOVES.matcher(opening).replaceAll(found -> found.group().endsWith("}") ? " " : "$0"));
    }

    private static int count(Pattern sign, String text) {
        return (int) sign.matcher(text).results().count();
    }
}
