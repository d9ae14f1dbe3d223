package org.janggi.records;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.janggi.engine.records.BadRecordException;
import org.janggi.engine.records.Transcript;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.rules.InvalidPositionException;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;

/** A GIB game's start: the two setups, or a whole board. */
final class GibStart {
    static final String BOARD = "판";
    /** Cho's and Han's, in their usual spelling and then in the rarer one. */
    static final List<String> SETUP_TAGS = List.of("초차림", "한차림", "초포진", "한포진");

    /** On a board, Hangul is Cho and Hanja is Han. The first seven are written. */
    private static final String HANGUL = "장차포마상사졸궁병";

    private static final String HANJA = "將車包馬象士兵宮卒";
    private static final String FEN_LETTERS = "KRCNBAPKP";
    private static final Map<List<Setup>, Position> STARTS = starts();

    private GibStart() {}

    /** MS949 has a second 車, for its other reading. */
    static char unified(char letter) {
        return letter == '\uF902' ? '車' : letter;
    }

    static Position read(Transcript record) throws BadRecordException {
        Optional<Tag> board = record.tag(BOARD);
        if (board.isPresent()) {
            return readBoard(board.get());
        }
        return Objects.requireNonNull(STARTS.get(List.of(setup(record, Side.CHO), setup(record, Side.HAN))));
    }

    static Map<String, String> tags(Position start) {
        Map<String, String> tags = new LinkedHashMap<>();
        setups(start)
                .ifPresentOrElse(
                        setups -> {
                            tags.put(SETUP_TAGS.get(0), words(setups.get(0), Side.CHO));
                            tags.put(SETUP_TAGS.get(1), words(setups.get(1), Side.HAN));
                        },
                        () -> tags.put(BOARD, board(start)));
        return tags;
    }

    /** Cho's and Han's, if they describe the position. */
    static Optional<List<Setup>> setups(Position start) {
        return STARTS.entrySet().stream()
                .filter(entry -> entry.getValue().hash() == start.hash())
                .map(Map.Entry::getKey)
                .findAny();
    }

    private static Setup setup(Transcript record, Side side) throws BadRecordException {
        int index = side == Side.CHO ? 0 : 1;
        Tag tag = record.tag(SETUP_TAGS.get(index))
                .or(() -> record.tag(SETUP_TAGS.get(index + 2)))
                .orElse(null);
        String value = tag == null
                ? ""
                : tag.value().replace(" ", "").replace('馬', '마').replace('象', '상');
        if (tag == null || value.equals(GibTags.UNKNOWN)) {
            return Setup.HEEH;
        }
        for (Setup setup : Setup.values()) {
            if (words(setup, side).equals(value)) {
                return setup;
            }
        }
        throw RecordMessages.fault(tag.line(), "gib.setup", RecordMessages.quote(tag));
    }

    /** GIB reads both setups from Cho's left. */
    private static String words(Setup setup, Side side) {
        StringBuilder words = new StringBuilder(setup.name().replace('H', '마').replace('E', '상'));
        return (side == Side.CHO ? words : words.reverse()).toString();
    }

    private static Position readBoard(Tag tag) throws BadRecordException {
        String[] fields = tag.value().strip().split("\\s+", 3);
        List<String> ranks = new ArrayList<>();
        for (String row : fields[0].split("/", 2 * Point.RANKS)) {
            ranks.add(fenRank(row));
        }
        Collections.reverse(ranks);
        boolean choMoves = fields.length > 1 && (fields[1].startsWith("초") || fields[1].startsWith("楚"));
        boolean hanMoves = fields.length > 1 && !choMoves;
        try {
            return Position.ofFen(String.join("/", ranks) + (hanMoves ? " b" : " w"));
        } catch (InvalidPositionException invalid) {
            throw RecordMessages.fault(tag.line(), "gib.board", String.valueOf(invalid.getMessage()));
        }
    }

    private static String fenRank(String row) {
        StringBuilder rank = new StringBuilder();
        int points = 0;
        for (int i = 0; i < row.length(); i++) {
            char letter = unified(row.charAt(i));
            points += letter >= '1' && letter <= '9' ? letter - '0' : 1;
            rank.append(Character.toLowerCase(translate(letter, HANJA, FEN_LETTERS)));
            if (HANGUL.indexOf(letter) >= 0) {
                rank.setCharAt(i, translate(letter, HANGUL, FEN_LETTERS));
            }
        }
        return points < Point.FILES ? rank.append(Point.FILES - points).toString() : rank.toString();
    }

    private static String board(Position start) {
        String fen = start.fen();
        List<String> rows = Arrays.asList(fen.substring(0, fen.indexOf(' ')).split("/", -1));
        Collections.reverse(rows);
        StringBuilder board = new StringBuilder(String.join("/", rows).replaceAll("\\d(?=/|$)", ""));
        for (int i = 0; i < board.length(); i++) {
            char letter = board.charAt(i);
            String names = Character.isUpperCase(letter) ? HANGUL : HANJA;
            board.setCharAt(i, translate(Character.toUpperCase(letter), FEN_LETTERS, names));
        }
        return board + (start.sideToMove() == Side.CHO ? " 초" : " 한") + " 접장기";
    }

    private static char translate(char letter, String from, String to) {
        int index = from.indexOf(letter);
        return index < 0 ? letter : to.charAt(index);
    }

    private static Map<List<Setup>, Position> starts() {
        Map<List<Setup>, Position> starts = new HashMap<>();
        for (Setup cho : Setup.values()) {
            for (Setup han : Setup.values()) {
                starts.put(List.of(cho, han), Position.start(cho, han));
            }
        }
        return starts;
    }
}
