package org.janggi.records;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.BadRecordException;
import org.janggi.engine.records.PlainText;
import org.janggi.engine.records.Transcript;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.rules.InvalidPositionException;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Side;

/** A GIB game's start: the two setups, or a whole board. */
final class GibStart {
    static final String BOARD = "판";

    /** On a board, Hangul is Cho and Hanja is Han. The first seven are written. */
    private static final String HANGUL = "장차포마상사졸궁병";

    private static final String HANJA = "將車包馬象士兵宮卒";
    private static final String FEN_LETTERS = "KRCNBAPKP";
    /** The first space that does not lie inside the board, where wrapping may have left one. */
    private static final Pattern AFTER_BOARD = Pattern.compile("\\s++(?![\\d/" + HANGUL + HANJA + "])");

    private GibStart() {}

    /** Replays from the start that the tags give: a board, else a FEN, else the setups. */
    static Game replay(Transcript record, SetupTags.Replay replay) throws BadRecordException {
        Optional<Tag> board = record.tag(BOARD);
        if (board.isPresent()) {
            return replay.from(readBoard(board.get()));
        }
        return record.fen().isEmpty() ? SetupTags.replay(record, replay) : replay.from(record.start());
    }

    static Map<String, String> tags(Position start) {
        Map<String, String> tags = new LinkedHashMap<>();
        SetupTags.shownBy(start)
                .ifPresentOrElse(
                        setups -> {
                            tags.put(SetupTags.GIB.get(0), SetupTags.words(setups.get(0), Side.CHO));
                            tags.put(SetupTags.GIB.get(1), SetupTags.words(setups.get(1), Side.HAN));
                        },
                        () -> tags.put(BOARD, board(start)));
        return tags;
    }

    private static Position readBoard(Tag tag) throws BadRecordException {
        String[] fields = AFTER_BOARD.split(PlainText.of(tag.value()).strip(), 2);
        List<String> ranks = new ArrayList<>();
        for (String row : fields[0].replace(" ", "").split("/", 2 * Point.RANKS)) {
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
            char letter = row.charAt(i);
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
}
