package org.janggi.records;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.janggi.engine.records.BadRecordException;
import org.janggi.engine.records.Transcript;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.records.Transcript.Token;
import org.janggi.engine.rules.Point;

/** Knows the PGN of other games, whose first moves can pass for janggi's. */
final class OtherVariants {
    private static final Pattern JANGGI = Pattern.compile("(?i)jangg?i|changgi|korean|장기");
    private static final Pattern XIANGQI = Pattern.compile("(?i)xiangqi|chinese");
    private static final Pattern CHESS_VARIANT = Pattern.compile("(?i)standard|normal|chess(960)?|fromposition");
    private static final Pattern CHESS_OPENING =
            Pattern.compile("(?:[a-h][34]|N[acfh]3)[!?]*(?: (?:[a-h][56]|N[acfh]6)[!?]*)?");
    private static final int CHESS_RANKS = 8;

    private OtherVariants() {}

    static void refuse(Transcript record) throws BadRecordException {
        String variant = record.plainValue("Variant").replace(" ", "");
        if (JANGGI.matcher(variant + record.plainValue("VariantFamily")).find()) {
            return;
        }
        if (XIANGQI.matcher(variant + record.value("Game")).find()) {
            throw RecordMessages.fault(record.line(), "other.xiangqi");
        }
        String fen = record.fen();
        long ranks = fen.chars().filter(letter -> letter == '/').count() + 1;
        if (ranks == Point.RANKS) {
            return;
        }
        Optional<Tag> named = record.tag("Variant");
        if (named.isPresent() && !CHESS_VARIANT.matcher(variant).matches()) {
            throw RecordMessages.fault(named.get().line(), "other.variant", RecordMessages.quote(named.get()));
        }
        if (named.isPresent()
                || ranks == CHESS_RANKS
                || (fen.isEmpty() && opensAsChess(record) && !SetupTags.anyIn(record))) {
            throw RecordMessages.fault(record.line(), "other.chess");
        }
    }

    private static boolean opensAsChess(Transcript record) {
        String opening = record.tokens().stream()
                .takeWhile(token -> token.kind() != Kind.VARIATION_START)
                .filter(token -> token.kind() == Kind.WORD && !token.text().startsWith("$"))
                .limit(2)
                .map(Token::text)
                .collect(Collectors.joining(" "));
        return CHESS_OPENING.matcher(opening).matches();
    }
}
