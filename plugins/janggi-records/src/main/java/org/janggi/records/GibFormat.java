package org.janggi.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.GameBuilder;
import org.janggi.engine.game.Notes;
import org.janggi.engine.records.BadRecordException;
import org.janggi.engine.records.Escapes;
import org.janggi.engine.records.Grammar;
import org.janggi.engine.records.Transcript;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.records.Transcript.Token;
import org.janggi.engine.spi.RecordFormat;
import org.openide.util.lookup.ServiceProvider;

/** GIB, the format of Korean programs and sites. */
@ServiceProvider(service = RecordFormat.class, position = 200)
public final class GibFormat implements RecordFormat, Grammar {
    private static final String MOVE = "(?:[a-i\\d]?\\d[\\p{IsHangul}\\p{IsHan}]{1,6}[a-i]?\\d|" + GibMoves.PASS + ")";
    private static final Pattern MOVE_WORD = Pattern.compile(MOVE);
    private static final Pattern NUMBERED_MOVE = Pattern.compile("\\d\\.\\s*+" + MOVE);
    private static final Pattern TAG = Pattern.compile("\\[\\s*+\\p{IsHangul}++\\s*+\"");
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
        return FormatDetection.ofMoves(NUMBERED_MOVE, opening) + TAG_WEIGHT * FormatDetection.count(TAG, opening);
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
        return MOVE_WORD.matcher(word).lookingAt();
    }

    @Override
    public Game interpret(Transcript written) throws BadRecordException {
        Transcript record = isDecomposed(written) ? composed(written) : written;
        GameBuilder builder = new GameBuilder(record.rules(), GibStart.read(record));
        GibMoves moves = new GibMoves(builder, record.value(GibTags.COORDINATES).equals(GibTags.OLD_COORDINATES));
        for (Token token : record.tokens()) {
            if (token.kind() == Kind.COMMENT) {
                builder.annotate(Notes.NONE.withComments(List.of(Escapes.restore(token.text()))));
            } else {
                try {
                    moves.read(token);
                } catch (BadRecordException fault) {
                    Game partial = builder.build();
                    throw fault.after(partial.withTags(GibTags.details(record, partial.startPosition())));
                }
            }
        }
        Game game = builder.build();
        return game.withTags(GibTags.details(record, game.startPosition()))
                .withOutcome(ResultWords.read(Escapes.restore(record.value(GibTags.RESULT)), game.end()));
    }

    /** Text that has passed through macOS can have each syllable split into its letters. */
    private static boolean isDecomposed(Transcript record) {
        String first = record.tags().isEmpty()
                ? record.tokens().get(0).text()
                : record.tags().get(0).name();
        return !Normalizer.isNormalized(first, Normalizer.Form.NFC);
    }

    private static Transcript composed(Transcript record) {
        return new Transcript(
                record.line(),
                record.tags().stream()
                        .map(tag -> new Tag(composed(tag.name()), composed(tag.value()), tag.line()))
                        .toList(),
                record.tokens().stream()
                        .map(token -> new Token(token.kind(), composed(token.text()), token.line()))
                        .toList());
    }

    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
