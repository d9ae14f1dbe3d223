package org.janggi.tactics.causes;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Side;

/** Pieces on a board with both generals, for asking who attacks what, whoever is to move. */
public final class AttackMap {
    private static final int GENERALS_WORTH = 100;

    private final Map<Point, Piece> pieces;
    private final Map<Side, Position> positions = new EnumMap<>(Side.class);

    private AttackMap(Map<Point, Piece> pieces) {
        this.pieces = pieces;
    }

    static AttackMap of(GameState state) {
        return new AttackMap(state.position().pieces());
    }

    static boolean hasBothGenerals(GameState state) {
        return state.position().general(Side.CHO) != null && state.position().general(Side.HAN) != null;
    }

    static int worth(Piece piece) {
        return piece.kind() == PieceKind.GENERAL ? GENERALS_WORTH : piece.kind().points();
    }

    /** Whether a point lies on the straight way of a move, without its ends. */
    public static boolean isBetween(Point point, Move move) {
        int files = move.to().file() - move.from().file();
        int ranks = move.to().rank() - move.from().rank();
        return IntStream.range(1, Math.max(Math.abs(files), Math.abs(ranks)))
                .anyMatch(step -> point.file() == move.from().file() + step * Integer.signum(files)
                        && point.rank() == move.from().rank() + step * Integer.signum(ranks));
    }

    /** The piece on a point that is known to have one. */
    Piece at(Point point) {
        return Objects.requireNonNull(pieces.get(point));
    }

    /** A side's points, the most valuable piece first. */
    List<Point> pointsOf(Side side) {
        return pieces.keySet().stream()
                .filter(point -> at(point).side() == side)
                .sorted(Comparator.comparing(point -> at(point).kind()))
                .toList();
    }

    AttackMap after(Move move) {
        Map<Point, Piece> moved = new LinkedHashMap<>(pieces);
        moved.put(move.to(), Objects.requireNonNull(moved.remove(move.from())));
        return new AttackMap(moved);
    }

    AttackMap without(Point point) {
        Map<Point, Piece> rest = new LinkedHashMap<>(pieces);
        rest.remove(point);
        return new AttackMap(rest);
    }

    /** Whether a piece stands at the move's start and its way is free, whatever becomes of its general. */
    boolean allows(Move move) {
        Piece piece = pieces.get(move.from());
        return piece != null
                && !move.isPass()
                && toMove(piece.side()).movesTo(piece.kind(), move.to()).contains(move);
    }

    /** Whether a piece could take back on the point of another of its side. */
    boolean guards(Point from, Point friend) {
        return without(friend).allows(new Move(from, friend));
    }

    /** Whether the piece on a point is what a cannon's move jumps over. */
    boolean isScreen(Point point, Move move) {
        return at(move.from()).kind() == PieceKind.CANNON && isBetween(point, move);
    }

    /** The points to which the piece on a point can go. */
    List<Point> reach(Point from) {
        return Point.ALL.stream().filter(to -> allows(new Move(from, to))).toList();
    }

    /** The moves that would take a piece, the cheapest taker first. */
    List<Move> attacksOn(Point target) {
        return pointsOf(at(target).side().opponent()).stream()
                .map(from -> new Move(from, target))
                .filter(this::allows)
                .sorted(Comparator.comparingInt(move -> worth(at(move.from()))))
                .toList();
    }

    /** The points that a move wins, if both sides go on taking on its point while that pays. */
    int gain(Move move) {
        int taken = pieces.containsKey(move.to()) ? worth(at(move.to())) : 0;
        if (taken == GENERALS_WORTH) {
            return taken;
        }
        AttackMap next = after(move);
        return taken - next.bestCapture(move.to()).map(next::gain).orElse(0);
    }

    /** The cheapest way to take a piece, if that wins points and does not give up the general. */
    Optional<Move> bestCapture(Point target) {
        return attacksOn(target).stream()
                .filter(this::keepsGeneralSafe)
                .findFirst()
                .filter(move -> gain(move) > 0);
    }

    /** Whether a move is possible and would win points. */
    boolean threatens(Move move) {
        return pieces.containsKey(move.to()) && allows(move) && gain(move) > 0;
    }

    /** Whether a piece can go anywhere without being lost there for less. */
    boolean canEscape(Point from) {
        return reach(from).stream()
                .map(to -> new Move(from, to))
                .anyMatch(move -> keepsGeneralSafe(move) && gain(move) >= 0);
    }

    /** Whether a piece has moves, and each would leave its general in check. */
    boolean isPinned(Point from) {
        List<Point> points = reach(from);
        return !points.isEmpty() && points.stream().noneMatch(to -> keepsGeneralSafe(new Move(from, to)));
    }

    boolean keepsGeneralSafe(Move move) {
        return !toMove(at(move.from()).side()).exposesGeneral(move);
    }

    private Position toMove(Side side) {
        return positions.computeIfAbsent(side, mover -> Position.of(pieces, mover));
    }
}
