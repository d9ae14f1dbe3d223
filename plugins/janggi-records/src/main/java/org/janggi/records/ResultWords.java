package org.janggi.records;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.PlainText;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** A result in Korean words, such as {@code 한 기권승}. Words that leave any doubt about the winner give none. */
final class ResultWords {
    private static final String DRAW = "무승부";
    private static final List<Map.Entry<String, Ending>> REASONS = List.of(
            Map.entry("기권", Ending.RESIGNED),
            Map.entry("시간", Ending.TIME),
            Map.entry("외통수", Ending.CHECKMATE),
            Map.entry("외통", Ending.CHECKMATE),
            Map.entry("접속 끊김", Ending.ABANDONED),
            Map.entry("끊김", Ending.ABANDONED),
            Map.entry("동의", Ending.AGREED),
            Map.entry("합의", Ending.AGREED),
            Map.entry("빅장", Ending.BIKJANG));
    private static final Pattern POINTS = Pattern.compile("점수|\\d\\s*점");
    private static final Pattern SCORE =
            Pattern.compile("(?:(1 ?[-:] ?0)|(0 ?[-:] ?1)|(?:1/2|½|0\\.5)(?: ?[-:] ?(?:1/2|½|0\\.5))?)(?![\\d/:-])");

    /** The commonest form, and the one that is written. It names a side whatever the players are called. */
    private static final Pattern USUAL = Pattern.compile("([초한]) ?(?:완|기권|시간|점수|접속 끊김|동의|빅장)?승(?:\\(외통수\\))?");
    /** What may follow a side or a name. Anything else makes it the start of another word, such as 초읽기. */
    private static final Pattern AFTER_NAME = Pattern.compile("(?:나라|[측군님씨])?[의이가은는]?(?:(?!\\p{L})|"
            + "(?:[완압대낙신석참빅]|기권|시간|초과|점수|불계|외통수?|접속|끊김|실격|반칙|장군|판정|부전|몰수|역전)*+"
            + "(?:(?:승리?|패배?)(?:함|임|으?로|했다|입니다)?)?(?:(?!\\p{L})|(?<=[승패])(?=[초한])))");

    private static final Pattern ONE_MOVE_OR_GAME = Pattern.compile("한 (?:수|판)(?!\\p{L})");
    private static final Pattern RANK = Pattern.compile("\\s*(?:\\([^()]*+\\)|(?:\\d{1,2}|[초初一二三四五六七八九])\\s?[단급段])$");
    /** Such as {@code (3승 2패)} after the result. */
    private static final Pattern TALLY = Pattern.compile("[(\\[][^()\\[\\]]*\\d ?[승패][^()\\[\\]]*+[)\\]]");

    private static final Pattern WON = Pattern.compile("승(?!부)|이김|이겼|이기다");
    private static final Pattern LOST = Pattern.compile("(?<!무)패(?!스)|졌|(?<!\\p{L})짐");
    /** Beside a side that is named alone, these do not say that it won. Nor do words in another script. */
    private static final Pattern DOUBTFUL = Pattern.compile("초과|끊|중단|중지|무효|취소|반칙|실격|차례|우세|유리|불리|포기|항복|불참"
            + "|투료|퇴장|나감|이탈|아웃|만료|종료|자충|실수|패스|무패|미정|미상|대국 ?중|진행|선수|후수|[\\p{L}&&\\P{IsHangul}]|\\?");

    /** A verdict that stands before a name, as in {@code 승자: 초}. The group is the ending of 승자 or 패자. */
    private static final Pattern LABEL = Pattern.compile("(?<!\\p{L})[승패][리배]?+(자[는가]?+)?+\\P{L}*+$");

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final int LONGEST = 200;

    /** A side or a player, and where the words name it. */
    private record Mention(Side side, int start, int end) {}

    private ResultWords() {}

    /** The outcome that words state for a game. If they give no reason, the final position's is taken where it fits. */
    static @Nullable Outcome read(String text, Game game) {
        Outcome stated = text.length() > LONGEST ? null : stated(plain(text), game);
        if (stated == null) {
            return null;
        }
        return game.end()
                .outcome()
                .filter(board -> board.winner() == stated.winner() && (board.onPoints() || !stated.onPoints()))
                .filter(board -> stated.ending() == Ending.UNSTATED || stated.ending() == board.ending())
                .orElse(stated);
    }

    /** The record's own words, as long as they name the same winner. */
    static String write(Game game) {
        String kept = game.tags().get(GibTags.RESULT_WORDS);
        Optional<String> score = game.outcome().map(Outcome::score);
        if (kept != null
                && Optional.ofNullable(read(kept, game)).map(Outcome::score).equals(score)) {
            return kept;
        }
        return game.outcome().map(ResultWords::words).orElse(GibTags.UNKNOWN);
    }

    private static @Nullable Outcome stated(String words, Game game) {
        Matcher usual = USUAL.matcher(words);
        if (usual.matches()) {
            return outcome(usual.group(1).equals("초") ? Side.CHO : Side.HAN, words);
        }
        if (words.replace(" ", "").startsWith(DRAW)) {
            return outcome(null, words);
        }
        String verdicts = TALLY.matcher(words).replaceAll(" ");
        List<Mention> mentions = mentions(verdicts, game);
        StringBuilder unnamed = new StringBuilder(verdicts);
        mentions.forEach(named -> unnamed.replace(named.start, named.end, " ".repeat(named.end - named.start)));
        String rest = unnamed.toString();
        Matcher score = SCORE.matcher(rest);
        if (score.lookingAt()) {
            return outcome(score.start(1) >= 0 ? Side.CHO : score.start(2) >= 0 ? Side.HAN : null, rest);
        }
        if (rest.contains(DRAW)) {
            return hasVerdict(rest) ? null : outcome(null, rest);
        }
        Set<Side> winners = winners(mentions, rest);
        return winners.size() == 1 ? outcome(winners.iterator().next(), rest) : null;
    }

    /**
     * Each 승, 패 or 기권 belongs to the name before it, unless it is the label of the next. A side that is named alone,
     * with none of them, won.
     */
    private static Set<Side> winners(List<Mention> mentions, String rest) {
        Set<Side> winners = EnumSet.noneOf(Side.class);
        for (int i = 0; i < mentions.size(); i++) {
            int end = i + 1 < mentions.size() ? startWithLabel(mentions, i + 1, rest) : rest.length();
            addWinners(mentions.get(i).side, rest.substring(startWithLabel(mentions, i, rest), end), winners);
        }
        if (winners.isEmpty() && mentions.stream().map(Mention::side).distinct().count() == 1) {
            // Such as "기권승 초", where the word comes first.
            addWinners(mentions.get(0).side, rest, winners);
            if (winners.isEmpty() && !DOUBTFUL.matcher(rest).find()) {
                winners.add(mentions.get(0).side);
            }
        }
        return winners;
    }

    private static boolean hasVerdict(String words) {
        return WON.matcher(words).find() || LOST.matcher(words).find();
    }

    /** Where a name begins, or the label before it. Between two names a bare 승 or 패 is one only if the first has one. */
    private static int startWithLabel(List<Mention> mentions, int index, String rest) {
        int start = mentions.get(index).start;
        Matcher label = LABEL.matcher(rest).region(index == 0 ? 0 : mentions.get(index - 1).end, start);
        boolean labelled = label.find()
                && (index == 0 || label.start(1) >= 0 || startWithLabel(mentions, 0, rest) < mentions.get(0).start);
        return labelled ? label.start() : start;
    }

    private static void addWinners(Side named, String words, Set<Side> winners) {
        boolean won = WON.matcher(words).find();
        if (won) {
            winners.add(named);
        }
        if (LOST.matcher(words).find() || (!won && words.replace(" ", "").contains("기권"))) {
            winners.add(named.opponent());
        }
    }

    private static List<Mention> mentions(String words, Game game) {
        List<Map.Entry<String, Side>> names = names(game);
        List<Mention> mentions = new ArrayList<>();
        int at = 0;
        while (at < words.length()) {
            Mention found = mentionAt(words, at, names);
            if (found != null) {
                mentions.add(found);
            }
            at = found == null ? at + 1 : found.end;
        }
        return mentions;
    }

    private static @Nullable Mention mentionAt(String words, int at, List<Map.Entry<String, Side>> names) {
        char before = at == 0 ? ' ' : words.charAt(at - 1);
        if (Character.isLetterOrDigit(before) && before != '승' && before != '패') {
            return null;
        }
        for (Map.Entry<String, Side> name : names) {
            int end = endOf(name.getKey(), words, at);
            boolean whole = end > 0
                    && AFTER_NAME
                            .matcher(words)
                            .region(end, words.length())
                            .useTransparentBounds(true)
                            .lookingAt();
            if (whole
                    && (end > at + 1
                            || !ONE_MOVE_OR_GAME
                                    .matcher(words)
                                    .region(at, words.length())
                                    .lookingAt())) {
                return new Mention(name.getValue(), at, end);
            }
        }
        return null;
    }

    /** Where a name that begins here ends, whatever spaces the words put in it; else -1. */
    private static int endOf(String name, String words, int start) {
        int at = start;
        for (int i = 0; i < name.length(); i++) {
            at += i > 0 && words.startsWith(" ", at) ? 1 : 0;
            if (at == words.length() || words.charAt(at++) != name.charAt(i)) {
                return -1;
            }
        }
        boolean cutsNumber =
                at < words.length() && Character.isDigit(words.charAt(at - 1)) && Character.isDigit(words.charAt(at));
        return cutsNumber ? -1 : at;
    }

    /** The sides' words, and the players' names with and without a rank. The longest come first. */
    private static List<Map.Entry<String, Side>> names(Game game) {
        List<Map.Entry<String, Side>> names =
                new ArrayList<>(List.of(Map.entry("초", Side.CHO), Map.entry("한", Side.HAN)));
        for (Side side : Side.values()) {
            List<String> others = spellings(game.tag(Tags.player(side.opponent())));
            spellings(game.tag(Tags.player(side))).stream()
                    .filter(name -> !others.contains(name))
                    .forEach(name -> names.add(Map.entry(name, side)));
        }
        names.sort(Comparator.comparingInt(name -> -name.getKey().length()));
        return names;
    }

    private static List<String> spellings(String player) {
        String name = player.length() > LONGEST ? "" : plain(player);
        return List.of(name, RANK.matcher(name).replaceFirst("")).stream()
                .map(spelling -> spelling.replace(" ", ""))
                .filter(spelling ->
                        spelling.chars().anyMatch(Character::isLetterOrDigit) && !spelling.equals(GibTags.UNKNOWN))
                .toList();
    }

    private static String plain(String text) {
        return SPACES.matcher(PlainText.of(text).strip())
                .replaceAll(" ")
                .replace('楚', '초')
                .replace('漢', '한')
                .replace("無勝負", DRAW)
                .replace("棄權", "기권")
                .replace("棄権", "기권")
                .replace('負', '패')
                .replace('勝', '승')
                .replace('敗', '패');
    }

    private static Outcome outcome(@Nullable Side winner, String words) {
        Ending ending = REASONS.stream()
                .filter(reason -> words.contains(reason.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Ending.UNSTATED);
        return new Outcome(winner, ending, POINTS.matcher(words).find());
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
}
