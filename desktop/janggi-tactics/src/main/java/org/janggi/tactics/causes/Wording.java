package org.janggi.tactics.causes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.openide.util.NbBundle;

/** Builds one {@link RichText}. A piece is named with its point once, and again only where it could be mistaken. */
final class Wording {
    /** In a message, the characters from here on stand for the pieces, so that a translation can order them freely. */
    private static final char FIRST_PIECE = '\uE000';

    private static final Pattern AROUND_PIECES = Pattern.compile("(?<=\\p{Co})|(?=\\p{Co})");

    /** @param name what follows its owner, unless that is left to the rule above */
    private record Mention(PieceAt piece, Optional<String> name) {}

    private final Voice voice;
    private final List<Mention> mentions = new ArrayList<>();
    private final Set<PieceAt> named = new HashSet<>();
    private final Set<PieceAt> placed = new HashSet<>();
    private final List<String> sentences = new ArrayList<>();

    Wording(Voice voice) {
        this.voice = voice;
    }

    static String text(String key, Object... arguments) {
        return NbBundle.getMessage(Wording.class, key, arguments);
    }

    static boolean has(String key) {
        return NbBundle.getBundle(Wording.class).containsKey(key);
    }

    /** The key with the first of some endings that the bundle has, or else alone. */
    static String key(String start, Enum<?>... endings) {
        return Stream.of(endings)
                .map(ending -> start + "." + ending.name())
                .filter(Wording::has)
                .findFirst()
                .orElse(start);
    }

    /** An argument for a message. */
    String piece(PieceAt piece) {
        return mention(new Mention(piece, Optional.empty()));
    }

    /** The same at a point to which a line has brought it. */
    String on(PieceAt piece, Point point) {
        return mention(new Mention(piece, Optional.of(kind(piece, Optional.of(point)))));
    }

    /** The piece that stands on a point before a move of a line. */
    String standing(PlayedLine line, int index, Point point) {
        return on(line.origin(index, point), point);
    }

    /** The same where the reader has not been told how it got there. */
    String nowOn(PieceAt piece, Point point) {
        return mention(new Mention(piece, Optional.of(text("piece.nowOn", Names.kindOf(piece.piece()), point(point)))));
    }

    /** The same without a point, this once. */
    String bare(PieceAt piece) {
        return mention(new Mention(piece, Optional.of(kind(piece, Optional.empty()))));
    }

    /** The same for a piece whose point is clear from the sentence. */
    String known(PieceAt piece) {
        placed.add(piece);
        return piece(piece);
    }

    /** Such as "your horse and your soldier". */
    String list(List<PieceAt> some) {
        return joined(some.stream().map(this::piece).toList());
    }

    String bareList(List<PieceAt> some) {
        return joined(some.stream().map(this::bare).toList());
    }

    private static String joined(List<String> names) {
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : text("and", String.join(", ", names.subList(0, last)), names.get(last));
    }

    String point(Point point) {
        return voice.notation().label(point);
    }

    Wording say(String key, Object... arguments) {
        sentences.add(text(key, arguments));
        return this;
    }

    RichText build() {
        RichText whole = RichText.EMPTY;
        for (String sentence : sentences) {
            whole = whole.and(expand(sentence));
        }
        return whole;
    }

    private RichText expand(String sentence) {
        List<RichText.Part> parts = new ArrayList<>();
        String before = "";
        for (String word : AROUND_PIECES.splitAsStream(sentence).toList()) {
            int index = word.charAt(0) - FIRST_PIECE;
            Optional<Mention> piece =
                    index >= 0 && index < mentions.size() ? Optional.of(mentions.get(index)) : Optional.empty();
            // A particle takes its form from the piece before it.
            String text = piece.isPresent()
                    ? name(piece.get())
                    : KoreanParticles.choose(before + word).substring(before.length());
            before = text;
            parts.add(new RichText.Part(
                    parts.isEmpty() ? text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1) : text,
                    piece.map(Mention::piece)));
        }
        return new RichText(parts);
    }

    private String mention(Mention mention) {
        mentions.add(mention);
        return String.valueOf((char) (FIRST_PIECE + mentions.size() - 1));
    }

    private String name(Mention mention) {
        PieceAt piece = mention.piece();
        String owner =
                voice.reader().isEmpty() ? "piece.side" : voice.isReader(piece.side()) ? "piece.own" : "piece.other";
        boolean hasTwin = mentions.stream()
                .map(Mention::piece)
                .anyMatch(other -> !other.equals(piece) && other.piece().equals(piece.piece()));
        boolean located = named.add(piece) ? !placed.contains(piece) : hasTwin;
        return text(
                owner,
                Names.of(piece.side()),
                mention.name().orElse(kind(piece, Optional.of(piece.point()).filter(point -> located))));
    }

    private String kind(PieceAt piece, Optional<Point> point) {
        String kind = Names.kindOf(piece.piece());
        return point.filter(at -> piece.kind() != PieceKind.GENERAL)
                .map(at -> text("piece.on", kind, point(at)))
                .orElse(kind);
    }
}
