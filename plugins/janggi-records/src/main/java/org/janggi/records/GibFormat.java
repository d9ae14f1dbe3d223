package org.janggi.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.GameBuilder;
import org.janggi.engine.game.Notes;
import org.janggi.engine.records.BadRecordException;
import org.janggi.engine.records.Escapes;
import org.janggi.engine.records.Grammar;
import org.janggi.engine.records.PlainText;
import org.janggi.engine.records.Transcript;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Token;
import org.janggi.engine.rules.Position;
import org.janggi.engine.spi.RecordFormat;
import org.openide.util.lookup.ServiceProvider;

/** GIB, the format of Korean programs and sites. */
@ServiceProvider(service = RecordFormat.class, position = 200)
public final class GibFormat implements RecordFormat, Grammar {
    private static final Pattern MOVE_WORD = Pattern.compile(GibMoves.SHAPE);
    private static final Pattern NUMBERED_MOVE = Pattern.compile(
            "\\d\\.[\\s>|]*+(?:[a-i\\d]?\\d[\\p{IsHangul}\\p{IsHan}]{1,6}[a-i]?\\d|" + GibMoves.PASS + ")");
    private static final Pattern TAG = Pattern.compile("\\[\\s*+\\p{IsHangul}++\\s*+[\"']");
    /** Above a tag with a Latin name, which GIB can carry along. */
    private static final int TAG_WEIGHT = 10;

    @Override
    public String id() {
        return "gib";
    }

    @Override
    public String name() {
        return "GIB";
    }

    @Override
    public List<Charset> charsets() {
        return List.of(Charset.forName("MS949"), UTF_8);
    }

    @Override
    public int signsIn(String opening) {
        String plain = PlainText.of(opening);
        return FormatDetection.ofMoves(NUMBERED_MOVE, plain) + TAG_WEIGHT * FormatDetection.ofTags(TAG, plain);
    }

    @Override
    public void read(Reader text, Findings findings) throws IOException {
        readAll(text, findings);
    }

    @Override
    public String write(Game game) {
        return GibWriter.write(game);
    }

    @Override
    public List<String> losses(Game game) {
        return GibLosses.of(game);
    }

    @Override
    public boolean hasPgnPunctuation() {
        return false;
    }

    @Override
    public boolean looksLikeMove(String word) {
        return MOVE_WORD.matcher(word).matches();
    }

    @Override
    public boolean isProse(String word) {
        return !GibMoves.isSuffix(word);
    }

    @Override
    public boolean isTagName(String word) {
        return GibTags.isUsual(word);
    }

    @Override
    public Game interpret(Transcript record) throws BadRecordException {
        Game game = GibStart.replay(record, start -> replay(record, start));
        return game.withOutcome(ResultWords.read(game.tag(GibTags.RESULT_WORDS), game));
    }

    private static Game replay(Transcript record, Position start) throws BadRecordException {
        GameBuilder builder = new GameBuilder(record.rules(), start);
        GibMoves moves = new GibMoves(builder, GibTags.isOldCoordinates(record.value(GibTags.COORDINATES)));
        Map<String, String> details = GibTags.details(record, start);
        try {
            for (Token token : record.tokens()) {
                if (token.kind() == Kind.COMMENT) {
                    builder.annotate(
                            Notes.NONE.withComments(List.of(Escapes.restore(PlainText.composed(token.text())))));
                } else {
                    moves.read(token);
                }
            }
        } catch (BadRecordException fault) {
            throw fault.after(builder.build().withTags(details));
        }
        return builder.build().withTags(details);
    }
}
