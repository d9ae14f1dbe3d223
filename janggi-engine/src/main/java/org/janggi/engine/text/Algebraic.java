package org.janggi.engine.text;

import java.util.List;
import java.util.Objects;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.jspecify.annotations.Nullable;

/** Moves such as {@code Hc3}, {@code Pab4} and {@code R10xa5+}: the letter, the origin if needed, and the target. */
public final class Algebraic {

    private Algebraic() {}

    /** The move that led to a state, with ranks 1 to 10. A pass is the general's move to its own point. */
    public static String format(GameState after) {
        Move move = Objects.requireNonNull(after.lastMove());
        // A pinned piece is a rival too, so that the text stays clear under any rule set.
        List<Move> rivals = Objects.requireNonNull(after.previous()).position().movesTo(movedKind(after), move.to());
        return format(after, rivals) + (isMate(after) ? "#" : after.inCheck() ? "+" : "");
    }

    /**
     * The move that led to a state, without a sign for check.
     *
     * @param rivals the moves to the same point from which its origin must tell it apart, itself included
     */
    public static String format(GameState after, List<Move> rivals) {
        Move move = Objects.requireNonNull(after.lastMove());
        return movedKind(after).letter()
                + (move.isPass() ? "" : origin(move.from(), rivals))
                + (after.lastCapture() == null ? "" : "x")
                + move.to();
    }

    /**
     * The moves that a text can mean, going by how pieces move. Where some of them are legal, only those.
     *
     * @param firstRank what the text calls Cho's back rank: 1, or 0 in some programs
     */
    public static List<Move> meanings(GameState state, String text, int firstRank) {
        Parts parts = new Parts(text);
        parts.skip("+#");
        int rank = parts.rank(firstRank);
        int file = parts.file();
        parts.skip("-x:");
        int fromRank = parts.rank(firstRank);
        int fromFile = parts.file();
        PieceKind kind = parts.kind();
        if (kind == null || !Point.exists(file, rank)) {
            return List.of();
        }
        Point to = new Point(file, rank);
        List<Move> moves = state.position().movesTo(kind, to);
        if (kind == PieceKind.GENERAL && state.pass().to().equals(to)) {
            moves.add(state.pass());
        }
        if (fromFile != Parts.ABSENT || fromRank != Parts.ABSENT) {
            moves.removeIf(move -> (fromFile != Parts.ABSENT && move.from().file() != fromFile)
                    || (fromRank != Parts.ABSENT && move.from().rank() != fromRank));
        }
        if (moves.size() <= 1) {
            return moves;
        }
        List<Move> legal =
                moves.stream().filter(move -> state.refusal(move).isEmpty()).toList();
        return legal.isEmpty() ? moves : legal;
    }

    static boolean isMate(GameState state) {
        return state.outcome()
                .filter(outcome -> outcome.ending() == Ending.CHECKMATE)
                .isPresent();
    }

    private static PieceKind movedKind(GameState after) {
        Move move = Objects.requireNonNull(after.lastMove());
        Piece piece = after.position().pieceAt(move.to());
        return piece == null || move.isPass() ? PieceKind.GENERAL : piece.kind();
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

    /** Takes a move apart from its end, where nothing is optional. A pattern is too slow for large files. */
    private static final class Parts {
        static final int ABSENT = Integer.MIN_VALUE;

        private final String text;
        private int end;

        Parts(String text) {
            this.text = text;
            end = text.length();
        }

        void skip(String signs) {
            while (end > 0 && signs.indexOf(text.charAt(end - 1)) >= 0) {
                end--;
            }
        }

        int rank(int firstRank) {
            if (text.startsWith("10", end - 2)) {
                end -= 2;
                return 10 - firstRank;
            }
            return endsIn('0', '9') ? text.charAt(--end) - '0' - firstRank : ABSENT;
        }

        int file() {
            return endsIn('a', 'i') ? text.charAt(--end) - 'a' : ABSENT;
        }

        @Nullable
        PieceKind kind() {
            if (end == 0) {
                return PieceKind.SOLDIER;
            }
            return end == 1 ? PieceKind.ofLetter(text.charAt(0)).orElse(null) : null;
        }

        private boolean endsIn(char first, char last) {
            return end > 0 && text.charAt(end - 1) >= first && text.charAt(end - 1) <= last;
        }
    }
}
