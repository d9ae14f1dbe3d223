package org.janggi.records;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.Transcript;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Token;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Point;
import org.janggi.engine.text.Algebraic;
import org.jspecify.annotations.Nullable;

/** The moves of any program that numbers the ranks one way, for one reading of one game. */
final class PgnDialect implements Pgn.Dialect {
    private static final Pattern COORDINATES = Pattern.compile("([a-i])(10|\\d)[-x:]?([a-i])(10|\\d)[+#]*");

    private final int firstRank;
    private int wordsSeen;

    /** @param firstRank what the program calls Cho's back rank: 0 or 1 */
    PgnDialect(int firstRank) {
        this.firstRank = firstRank;
    }

    /** A rank that only one numbering has decides; else the form of the FEN; else the letters and the passes. */
    static int likelyFirstRank(Transcript record) {
        boolean xboardWords = false;
        for (Token token : record.tokens()) {
            String word = token.text();
            if (token.kind() == Kind.WORD) {
                int zero = word.indexOf('0');
                if (zero > 0 && Character.isLetter(word.charAt(0))) {
                    return word.charAt(zero - 1) == '1' ? 1 : 0;
                }
                xboardWords |= word.charAt(0) == 'N' || word.charAt(0) == 'B' || isPass(word);
            }
        }
        String[] fen = record.value("FEN").split("\\s+", 4);
        if (fen[0].indexOf('H') >= 0 || fen[0].indexOf('E') >= 0) {
            return 0;
        }
        return (fen.length > 2 ? !fen[2].equals("-") : xboardWords) ? 0 : 1;
    }

    int wordsSeen() {
        return wordsSeen;
    }

    @Override
    public List<Move> meanings(GameState state, String word) {
        wordsSeen++;
        if (isPass(word)) {
            return List.of(state.pass());
        }
        if (word.charAt(0) >= 'a') {
            Matcher points = COORDINATES.matcher(word);
            if (points.matches()) {
                Point from = point(points, 1);
                Point to = point(points, 3);
                return from == null || to == null ? List.of() : List.of(new Move(from, to));
            }
        }
        return Algebraic.meanings(state, word, firstRank);
    }

    private static boolean isPass(String word) {
        return word.startsWith("--") || word.startsWith("@@@@") || word.equalsIgnoreCase("pass");
    }

    private @Nullable Point point(Matcher points, int group) {
        int file = points.group(group).charAt(0) - 'a';
        int rank = Integer.parseInt(points.group(group + 1)) - firstRank;
        return Point.exists(file, rank) ? new Point(file, rank) : null;
    }
}
