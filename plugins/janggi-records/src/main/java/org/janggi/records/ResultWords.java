package org.janggi.records;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** The words of a GIB game's result, such as {@code 한 기권승}. */
final class ResultWords {
    private static final String DRAW = "무승부";
    private static final Pattern POINTS = Pattern.compile("점수|\\d\\s*점");
    private static final List<Map.Entry<String, Ending>> REASONS = List.of(
            Map.entry("기권", Ending.RESIGNED),
            Map.entry("시간", Ending.TIME),
            Map.entry("외통수", Ending.CHECKMATE),
            Map.entry("접속 끊김", Ending.ABANDONED),
            Map.entry("끊김", Ending.ABANDONED),
            Map.entry("동의", Ending.AGREED),
            Map.entry("빅장", Ending.BIKJANG));

    private ResultWords() {}

    /** Words that give no reason take the board's, where the two agree. */
    static @Nullable Outcome read(String text, GameState end) {
        String words = text.strip();
        Side named = words.isEmpty() ? null : side(words.charAt(0));
        if (named == null && !words.startsWith(DRAW)) {
            return null;
        }
        Side winner = named != null && words.endsWith("패") ? named.opponent() : named;
        Ending ending = REASONS.stream()
                .filter(reason -> words.contains(reason.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Ending.UNSTATED);
        boolean onPoints = POINTS.matcher(words).find();
        return end.outcome()
                .filter(board -> board.winner() == winner && (board.onPoints() || !onPoints))
                .filter(board -> ending == Ending.UNSTATED || ending == board.ending())
                .orElse(new Outcome(winner, ending, onPoints));
    }

    /** The record's own words, as long as they name the same winner. */
    static String write(Game game) {
        String kept = game.tags().get(GibTags.RESULT_WORDS);
        Optional<String> score = game.outcome().map(Outcome::score);
        if (kept != null
                && Optional.ofNullable(read(kept, game.end()))
                        .map(Outcome::score)
                        .equals(score)) {
            return kept;
        }
        return game.outcome().map(ResultWords::words).orElse(GibTags.UNKNOWN);
    }

    private static String words(Outcome outcome) {
        String reason = REASONS.stream()
                .filter(entry -> entry.getValue() == outcome.ending())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("");
        if (outcome.winner() == null) {
            return reason.isEmpty() ? DRAW : DRAW + "(" + reason + ")";
        }
        String side = outcome.winner() == Side.CHO ? "초" : "한";
        if (outcome.onPoints()) {
            return side + " 점수승";
        }
        return outcome.ending() == Ending.CHECKMATE ? side + "승(" + reason + ")" : side + " " + reason + "승";
    }

    private static @Nullable Side side(char letter) {
        return switch (letter) {
            case '초', '楚' -> Side.CHO;
            case '한', '漢' -> Side.HAN;
            default -> null;
        };
    }
}
