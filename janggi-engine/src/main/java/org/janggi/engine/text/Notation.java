package org.janggi.engine.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Side;
import org.janggi.engine.settings.Settings;
import org.openide.util.NbBundle;

/** The ways to show a move to a player. */
public enum Notation {
    /** {@code H b1–c3} */
    COORDINATES,
    /** {@code Hc3} */
    ALGEBRAIC,
    /** {@code 02마83}: row, then column. */
    KOREAN;

    private static final String SETTING = "notation";
    private static final String KOREAN_PASS = "한수쉼";
    private static final String KOREAN_CHECK = "장군";
    private static final Pattern KOREAN_MOVE =
            Pattern.compile("(\\d)([1-9])[\\p{IsHangul}\\p{IsHan}]*(\\d)([1-9])[\\p{IsHangul}\\p{IsHan}]*");
    private static final Pattern LONG_MOVE = Pattern.compile("[a-z]?([a-i]\\d\\d?)[-–x×]?([a-i]\\d\\d?)");

    /** The player's choice. Until there is one, it is what readers of the app's language are used to. */
    public static Notation chosenIn(Settings settings) {
        return settings.getEnum(SETTING, Locale.getDefault().getLanguage().equals("ko") ? KOREAN : COORDINATES);
    }

    public void chooseIn(Settings settings) {
        settings.putEnum(SETTING, this);
    }

    /**
     * What a typed move can mean, in any of the notations: nothing, one move, which may be illegal, or several if the
     * text does not say which piece. The Korean piece's name may be left out, so {@code 0283} needs no Korean keyboard,
     * and Hangul is otherwise read as the keys that typed it, so {@code ㅁ4ㅁ5} is {@code a4a5}.
     */
    public static List<Move> meanings(GameState state, String typed) {
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replaceAll("\\s|(?:[+#!?]|" + KOREAN_CHECK + ")+$", "");
        String text = TwoSetKeyboard.keysOf(plain);
        String lower = text.toLowerCase(Locale.ROOT);
        if (Stream.of("pass", KOREAN_PASS, "패스").map(TwoSetKeyboard::keysOf).anyMatch(lower::equals)) {
            return List.of(state.pass());
        }
        Matcher korean = KOREAN_MOVE.matcher(plain);
        if (korean.matches()) {
            return List.of(new Move(koreanPoint(korean, 1), koreanPoint(korean, 3)));
        }
        // With its capital, "A10f10" is the move of a guard on rank 10, and only failing that one from a10.
        List<Move> lettered = !text.isEmpty() && Character.isUpperCase(text.charAt(0))
                ? Algebraic.meanings(state, text, 1)
                : List.of();
        if (!lettered.isEmpty()) {
            return lettered;
        }
        Matcher points = LONG_MOVE.matcher(lower);
        Optional<Move> move = points.matches() ? Move.parse(points.group(1) + points.group(2)) : Optional.empty();
        if (move.isPresent() || text.isEmpty()) {
            return move.stream().toList();
        }
        // As typed first, since "cb4" is a soldier's move; then with a capital, for those who spare the shift key.
        return Stream.of(text, Character.toUpperCase(text.charAt(0)) + lower.substring(1))
                .map(candidate -> Algebraic.meanings(state, candidate, 1))
                .filter(moves -> !moves.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The name in menus, with an example. */
    public String title() {
        return NbBundle.getMessage(Notation.class, "notation." + name());
    }

    /** The move that led to a state. Mate is {@code #}; check is {@code +}, or 장군 in Korean. */
    public String format(GameState after) {
        Move move = Objects.requireNonNull(after.lastMove());
        Piece piece = after.position().pieceAt(move.to());
        Piece captured = after.lastCapture();
        String check = Algebraic.isMate(after) ? "#" : !after.inCheck() ? "" : this == KOREAN ? KOREAN_CHECK : "+";
        if (move.isPass() || piece == null) {
            return (this == KOREAN ? KOREAN_PASS : NbBundle.getMessage(Notation.class, "notation.pass")) + check;
        }
        return switch (this) {
            case COORDINATES ->
                piece.kind().letter() + " " + move.from() + (captured == null ? "–" : "×") + move.to() + check;
            case ALGEBRAIC -> Algebraic.format(after);
            case KOREAN ->
                label(move.from())
                        + koreanName(piece)
                        + label(move.to())
                        + (captured == null ? "" : koreanName(captured))
                        + check;
        };
    }

    /** A point's name: {@code b1}, or in Korean {@code 02}. */
    public String label(Point point) {
        return this == KOREAN ? rankLabel(point.rank()) + fileLabel(point.file()) : point.toString();
    }

    public String fileLabel(int file) {
        return Character.toString((this == KOREAN ? '1' : 'a') + file);
    }

    public String rankLabel(int rank) {
        return Integer.toString(this == KOREAN ? (Point.RANKS - rank) % Point.RANKS : rank + 1);
    }

    /** A piece's name in Korean moves. */
    public static String koreanName(Piece piece) {
        return switch (piece.kind()) {
            case GENERAL -> "장";
            case CHARIOT -> "차";
            case CANNON -> "포";
            case HORSE -> "마";
            case ELEPHANT -> "상";
            case GUARD -> "사";
            case SOLDIER -> piece.side() == Side.CHO ? "졸" : "병";
        };
    }

    private static Point koreanPoint(Matcher move, int group) {
        int row = Integer.parseInt(move.group(group));
        return new Point(Integer.parseInt(move.group(group + 1)) - 1, (Point.RANKS - row) % Point.RANKS);
    }
}
