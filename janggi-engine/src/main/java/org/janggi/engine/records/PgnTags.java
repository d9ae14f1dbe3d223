package org.janggi.engine.records;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.InvalidPositionException;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** PGN's tags: a game's details, and the tags that stand for its rules, start and outcome. */
final class PgnTags {
    static final String DRAW = "1/2-1/2";
    static final String UNFINISHED = "*";
    static final String RESULT = "Result";

    private static final String VARIANT = "Variant";
    private static final String FEN = "FEN";
    private static final String SET_UP = "SetUp";
    private static final String RULES = "Rules";
    private static final String TERMINATION = "Termination";
    private static final String ON_POINTS = "OnPoints";

    private static final List<String> PLACES = List.of(Tags.SITE, "대국장소");
    private static final Pattern SIDE_TO_MOVE = Pattern.compile(" [wb](?=$| +[-\\d ]*+$)");
    private static final Pattern KAKAO = Pattern.compile("(?i)kakao|카카오");

    private static final Set<String> STRUCTURAL = Set.of(RESULT, VARIANT, FEN, SET_UP, ON_POINTS);
    private static final Map<String, String> SPELLINGS = Stream.concat(
                    STRUCTURAL.stream(),
                    Stream.of(
                            RULES,
                            TERMINATION,
                            Tags.EVENT,
                            Tags.SITE,
                            Tags.DATE,
                            Tags.ROUND,
                            Tags.CHO,
                            Tags.HAN,
                            Tags.TIME_CONTROL))
            .collect(Collectors.toMap(name -> name.toLowerCase(Locale.ROOT), name -> name));

    /** Nearly every game starts from one of sixteen positions, which need not be parsed each time. */
    private static final Map<String, Position> USUAL_STARTS = Stream.of(Setup.values())
            .flatMap(cho -> Stream.of(Setup.values()).map(han -> Position.start(cho, han)))
            .collect(Collectors.toMap(Position::fen, start -> start));

    private PgnTags() {}

    static boolean isDecided(String result) {
        return result.equals("1-0") || result.equals("0-1") || result.equals(DRAW);
    }

    static String result(Game game) {
        return game.outcome().map(Outcome::score).orElse(UNFINISHED);
    }

    static RuleSet rules(Transcript record) {
        return RuleSet.ofId(word(record.value(RULES))).orElseGet(() -> {
            if (variantRules(record) == RuleSet.TOURNAMENT) {
                return RuleSet.TOURNAMENT;
            }
            boolean onKakao = PLACES.stream().map(record::plainValue).anyMatch(KAKAO.asPredicate());
            return onKakao ? RuleSet.POINTS : RuleSet.MODERN;
        });
    }

    /** The rules by which the record's variant spells moves. */
    static RuleSet variantRules(Transcript record) {
        return word(record.value(VARIANT)).equals("janggi") ? RuleSet.TOURNAMENT : RuleSet.MODERN;
    }

    /** Wrapping can break the board, which leaves a space in it. */
    static String fen(Transcript record) {
        String fen = record.plainValue(FEN);
        if (fen.isEmpty() || USUAL_STARTS.containsKey(fen)) {
            return fen;
        }
        Matcher side = SIDE_TO_MOVE.matcher(fen);
        return side.find() ? fen.substring(0, side.start()).replace(" ", "") + fen.substring(side.start()) : fen;
    }

    static Position start(Transcript record) throws BadRecordException {
        String fen = fen(record);
        if (fen.isEmpty() || fen.equalsIgnoreCase("startpos")) {
            return Position.start();
        }
        try {
            Position usual = USUAL_STARTS.get(fen);
            return usual != null ? usual : Position.ofFen(fen);
        } catch (InvalidPositionException invalid) {
            throw BadRecordException.of(
                    record.tag(FEN).orElseThrow().line(), "fen", String.valueOf(invalid.getMessage()));
        }
    }

    /** Other programs' words for the rules or the termination stay among the details. */
    static Map<String, String> details(Transcript record) {
        Map<String, String> details = new LinkedHashMap<>();
        for (Tag tag : record.tags()) {
            String name = spelling(tag.name());
            if (!isStructural(name, tag.value())) {
                details.merge(
                        Escapes.restore(name),
                        Escapes.restore(tag.value()),
                        (one, other) -> one.equals(other) ? one : one + "; " + other);
            }
        }
        return details;
    }

    /** @param closing the result after the moves, which counts only where the tag decides nothing */
    static @Nullable Outcome outcome(Transcript record, String closing, GameState end) {
        String tagged = word(record.value(RESULT)).replace("½", "1/2");
        String result = isDecided(tagged) ? tagged : closing;
        if (!isDecided(result)) {
            return null;
        }
        Side winner = result.equals(DRAW) ? null : result.equals("1-0") ? Side.CHO : Side.HAN;
        return Ending.ofId(word(record.value(TERMINATION)))
                .map(ending ->
                        new Outcome(winner, ending, record.plainValue(ON_POINTS).equals("1")))
                .orElseGet(() -> unexplained(winner, end));
    }

    static void write(Game game, RuleSet variant, StringBuilder out) {
        Map<String, String> own = new LinkedHashMap<>();
        own.put(RESULT, result(game));
        own.put(VARIANT, variant.bikjang() == RuleSet.Bikjang.NO_EFFECT ? "janggimodern" : "Janggi");
        own.put(FEN, game.startPosition().fen());
        own.put(SET_UP, "1");
        own.put(RULES, game.rules().id());
        game.outcome().ifPresent(outcome -> {
            boolean wordsKept =
                    outcome.ending() == Ending.UNSTATED || game.tags().containsKey(TERMINATION);
            if (!wordsKept || !outcome.equals(unexplained(outcome.winner(), game.end()))) {
                own.put(TERMINATION, outcome.ending().id());
                if (outcome.onPoints()) {
                    own.put(ON_POINTS, "1");
                }
            }
        });
        game.tags().forEach((name, value) -> {
            boolean reserved = own.containsKey(name)
                    || isStructural(name, value)
                    || !spelling(name).equals(name);
            write(Escapes.name(name, reserved), value, out);
        });
        own.forEach((name, value) -> write(name, value, out));
    }

    private static void write(String name, String value, StringBuilder out) {
        String quoted = Escapes.tagValue(value).replace("\\", "\\\\").replace("\"", "\\\"");
        out.append('[').append(name).append(" \"").append(quoted).append("\"]\n");
    }

    /** For a result with no stated reason: the final position's outcome, if that has the same winner. */
    private static Outcome unexplained(@Nullable Side winner, GameState end) {
        return end.outcome()
                .filter(outcome -> outcome.winner() == winner)
                .orElse(new Outcome(winner, Ending.UNSTATED, false));
    }

    private static boolean isStructural(String name, String value) {
        return switch (name) {
            case RULES -> RuleSet.ofId(word(value)).isPresent();
            case TERMINATION -> Ending.ofId(word(value)).isPresent();
            default -> STRUCTURAL.contains(name);
        };
    }

    private static String spelling(String name) {
        return SPELLINGS.getOrDefault(name.toLowerCase(Locale.ROOT), name);
    }

    private static String word(String value) {
        return PlainText.of(value).replace(" ", "").strip().toLowerCase(Locale.ROOT);
    }
}
