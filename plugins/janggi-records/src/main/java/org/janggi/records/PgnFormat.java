package org.janggi.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.BadRecordException;
import org.janggi.engine.records.Grammar;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.Transcript;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.spi.RecordFormat;
import org.openide.util.lookup.ServiceProvider;

/** PGN: reads the dialects of pychess, LiGround, XBoard, WinBoard and converters, and writes the app's own. */
@ServiceProvider(service = RecordFormat.class, position = 100)
public final class PgnFormat implements RecordFormat, Grammar {
    private static final String MOVE = "(?:[A-Z]?[a-i]?\\d{0,2}[-x:]?[a-i]\\d\\d?|--|@@@@|(?i:pass))";
    private static final Pattern MOVE_WORD = Pattern.compile(MOVE + "[+#!?]*");
    private static final Pattern NUMBERED_MOVE = Pattern.compile("\\d\\.\\s*+" + MOVE + "(?![^\\s+#!?{()$;*])");
    private static final Pattern TAG = Pattern.compile("\\[\\s*+[A-Za-z]\\w*+\\s*+\"");
    private static final Pattern OWN_TAG = Pattern.compile("(?im)^\\s*+\\[(?:FEN|Variant|Result)\\s*+\"");
    private static final int OWN_TAG_WEIGHT = 50;

    @Override
    public String id() {
        return "pgn";
    }

    @Override
    public String name() {
        return "PGN";
    }

    @Override
    public List<Charset> charsets() {
        return List.of(UTF_8);
    }

    @Override
    public int signsIn(String opening) {
        return FormatDetection.ofMoves(NUMBERED_MOVE, opening)
                + OWN_TAG_WEIGHT * FormatDetection.count(OWN_TAG, opening)
                + FormatDetection.count(TAG, opening);
    }

    @Override
    public void read(Reader text, Findings findings) throws IOException {
        readAll(text, findings);
    }

    @Override
    public String write(Game game) {
        return Pgn.write(game);
    }

    @Override
    public List<String> losses(Game game) {
        return List.of();
    }

    @Override
    public boolean hasPgnPunctuation() {
        return true;
    }

    @Override
    public boolean looksLikeMove(String word) {
        return MOVE_WORD.matcher(word).matches();
    }

    @Override
    public Game interpret(Transcript record) throws BadRecordException {
        OtherVariants.refuse(record);
        if (RuleSet.ofId(record.value("Rules")).isPresent()) {
            // Only the app writes that tag, so there is no doubt about the ranks.
            return Pgn.read(record, new PgnDialect(1));
        }
        return GibTags.withKoreanDetailsNamed(readEitherWay(record));
    }

    /** If neither numbering of the ranks reads the game, the fault is that of the one which got further. */
    private static Game readEitherWay(Transcript record) throws BadRecordException {
        int firstRank = PgnDialect.likelyFirstRank(record);
        PgnDialect likely = new PgnDialect(firstRank);
        try {
            return Pgn.read(record, likely);
        } catch (BadRecordException fault) {
            PgnDialect other = new PgnDialect(1 - firstRank);
            try {
                return Pgn.read(record, other);
            } catch (BadRecordException otherFault) {
                throw other.wordsSeen() > likely.wordsSeen() + 1 ? otherFault : fault;
            }
        }
    }
}
