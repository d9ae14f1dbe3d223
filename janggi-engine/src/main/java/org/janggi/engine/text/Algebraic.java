package org.janggi.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Refusal;

/** Moves such as {@code Hc3}, {@code Pab4} and {@code R10xa5+}: the letter, the origin if needed, and the target. */
public final class Algebraic {
    private static final Pattern MOVE = Pattern.compile("([A-Z])?([a-i])?(10|\\d)?[-x:]?([a-i])(10|\\d)[+#]*");

    private Algebraic() {}

    /** The move that led to a state, with ranks 1 to 10. A pass is the general's move to its own point. */
    public static String format(GameState after) {
        GameState before = Objects.requireNonNull(after.previous());
        Move move = Objects.requireNonNull(after.lastMove());
        Piece piece = before.position().pieceAt(move.from());
        PieceKind kind = piece == null || move.isPass() ? PieceKind.GENERAL : piece.kind();
        boolean mate = after.outcome()
                .filter(outcome -> outcome.ending() == Ending.CHECKMATE)
                .isPresent();
        return kind.letter()
                + (move.isPass() ? "" : origin(move.from(), reaching(before, kind, move.to())))
                + (after.lastCapture() == null ? "" : "x")
                + move.to()
                + (mate ? "#" : after.inCheck() ? "+" : "");
    }

    /**
     * The moves that a text can mean, going by how pieces move. Where some of them are legal, only those.
     *
     * @param firstRank what the text calls Cho's back rank: 1, or 0 in some programs
     */
    public static List<Move> meanings(GameState state, String text, int firstRank) {
        Matcher parts = MOVE.matcher(text);
        if (!parts.matches()) {
            return List.of();
        }
        PieceKind kind = PieceKind.ofLetter(
                        parts.group(1) == null ? 'P' : parts.group(1).charAt(0))
                .orElse(null);
        int file = parts.group(4).charAt(0) - 'a';
        int rank = Integer.parseInt(parts.group(5)) - firstRank;
        if (kind == null || !Point.exists(file, rank)) {
            return List.of();
        }
        List<Move> moves = reaching(state, kind, new Point(file, rank));
        moves.removeIf(move -> (parts.group(2) != null
                        && move.from().file() != parts.group(2).charAt(0) - 'a')
                || (parts.group(3) != null && move.from().rank() != Integer.parseInt(parts.group(3)) - firstRank));
        List<Move> legal =
                moves.stream().filter(move -> state.refusal(move).isEmpty()).toList();
        return legal.isEmpty() ? moves : legal;
    }

    /** A pinned piece counts too, so that the text stays clear under any rule set. */
    private static List<Move> reaching(GameState state, PieceKind kind, Point to) {
        Piece wanted = new Piece(state.sideToMove(), kind);
        List<Move> moves = new ArrayList<>();
        for (Point from : Point.ALL) {
            if (wanted.equals(state.position().pieceAt(from))) {
                Move move = new Move(from, to);
                if (state.refusal(move).filter(Refusal::isOutOfReach).isEmpty()) {
                    moves.add(move);
                }
            }
        }
        return moves;
    }

    private static String origin(Point from, List<Move> rivals) {
        if (rivals.size() <= 1) {
            return "";
        }
        String point = from.toString();
        if (rivals.stream().filter(move -> move.from().file() == from.file()).count() == 1) {
            return point.substring(0, 1);
        }
        return rivals.stream().filter(move -> move.from().rank() == from.rank()).count() == 1
                ? point.substring(1)
                : point;
    }
}
