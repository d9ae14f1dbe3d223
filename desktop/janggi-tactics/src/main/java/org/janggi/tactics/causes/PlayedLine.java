package org.janggi.tactics.causes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;

/** A line played out on the board. Its moves count from 0, so the even ones are those of the side that begins. */
public final class PlayedLine {
    /** Beyond so many moves, a quick search's line is too unsure to speak of the pieces in it. */
    private static final int HORIZON = 7;

    /** The state before each move, and after the last. */
    private final List<GameState> states;

    private PlayedLine(List<GameState> states) {
        this.states = states;
    }

    /**
     * Plays the moves as far as they are legal. Where they break off in an exchange it is finished, since half of one
     * would look like a gain.
     */
    public static PlayedLine of(GameState from, List<Move> moves) {
        List<GameState> states = new ArrayList<>(List.of(from));
        GameState state = from;
        for (Move move : legalStart(from, moves)) {
            state = state.play(move);
            states.add(state);
        }
        for (Optional<Move> back = recapture(state); back.isPresent(); back = recapture(state)) {
            state = state.play(back.get());
            states.add(state);
        }
        return new PlayedLine(states);
    }

    /** As many of the first moves as are legal in a row, while both generals stand. */
    public static List<Move> legalStart(GameState from, List<Move> moves) {
        GameState state = from;
        int count = 0;
        while (count < moves.size()
                && AttackMap.hasBothGenerals(state)
                && state.refusal(moves.get(count)).isEmpty()) {
            state = state.play(moves.get(count++));
        }
        return List.copyOf(moves.subList(0, count));
    }

    private static Optional<Move> recapture(GameState state) {
        Move last = state.lastMove();
        if (last == null || state.lastCapture() == null || !AttackMap.hasBothGenerals(state)) {
            return Optional.empty();
        }
        return AttackMap.of(state)
                .bestCapture(last.to())
                .filter(move -> state.refusal(move).isEmpty());
    }

    /** The points that the side which begins takes, less those that it loses. */
    public int gain() {
        return gain(0, size());
    }

    /** The same, less what the move that led to the line took. */
    public int gainSinceLastMove() {
        return gain(-1, size());
    }

    /** The same for a stretch of the line. Move -1 is the one that led to it. */
    int gain(int from, int until) {
        return IntStream.range(from, Math.min(until, size()))
                .map(index -> taken(index).map(piece -> piece.kind().points()).orElse(0) * (index % 2 == 0 ? 1 : -1))
                .sum();
    }

    public GameState end() {
        return before(size());
    }

    int size() {
        return states.size() - 1;
    }

    /** The rest of the line, from one of its moves on. */
    PlayedLine from(int index) {
        return new PlayedLine(states.subList(index, states.size()));
    }

    /** The checks that the side which begins gives within so many moves. */
    long checks(int until) {
        return IntStream.iterate(1, index -> index <= Math.min(until, size()), index -> index + 2)
                .filter(index -> before(index).inCheck())
                .count();
    }

    GameState before(int index) {
        return states.get(index);
    }

    Move move(int index) {
        return Objects.requireNonNull(before(index + 1).lastMove());
    }

    PieceAt mover(int index) {
        return origin(index, move(index).from());
    }

    /** The piece that stands on a point before a move, at the point from which it began the line. */
    PieceAt origin(int index, Point point) {
        Point at = point;
        for (int earlier = index - 1; earlier >= 0; earlier--) {
            at = move(earlier).to().equals(at) ? move(earlier).from() : at;
        }
        return PieceAt.on(before(0), at);
    }

    /** Where the piece that began on a point stands before a move, unless it has been taken. */
    public Optional<Point> follow(Point point, int until) {
        Point at = point;
        for (Move move : moves(until)) {
            if (move.from().equals(at)) {
                at = move.to();
            } else if (move.to().equals(at)) {
                return Optional.empty();
            }
        }
        return Optional.of(at);
    }

    /** The piece that a move takes. That of move -1 is where it was taken. */
    Optional<PieceAt> victim(int index) {
        return taken(index)
                .map(piece -> index < 0
                        ? new PieceAt(piece, move(index).to())
                        : origin(index, move(index).to()));
    }

    Optional<Piece> taken(int index) {
        return index < size() ? Optional.ofNullable(before(index + 1).lastCapture()) : Optional.empty();
    }

    public List<Move> moves(int until) {
        return IntStream.range(0, Math.min(until, size())).mapToObj(this::move).toList();
    }

    /** The move that takes a tactic's target, or else the first. */
    int captureOf(Tactic tactic) {
        return captureOf(tactic.target().point(), 0, size()).orElse(0);
    }

    /** Follows the piece that stands on a point before one move, and finds the move that takes it before another. */
    OptionalInt captureOf(Point point, int from, int until) {
        Point at = point;
        for (int index = from; index < Math.min(until, size()); index++) {
            Move move = move(index);
            if (move.from().equals(at)) {
                at = move.to();
            } else if (move.to().equals(at)) {
                return OptionalInt.of(index);
            }
        }
        return OptionalInt.empty();
    }

    /** The first index from one on at which the fight is over: no check stands, and neither side takes next. */
    int settled(int from) {
        int end = from;
        while (end < size() && (taken(end).isPresent() || before(end).inCheck() || isSecondCapture(end + 1))) {
            end++;
        }
        return end;
    }

    /** Whether a horse or more is taken in a stretch of the line. */
    boolean hasFight(int from, int until) {
        return IntStream.range(from, until)
                .anyMatch(index -> taken(index)
                        .filter(piece -> piece.kind().points() >= PieceKind.HORSE.points())
                        .isPresent());
    }

    /** Whether a piece that stands at the start is taken soon enough to count. */
    boolean loses(PieceAt piece) {
        return captureOf(piece.point(), 0, horizon()).isPresent();
    }

    /** The point on which it is then taken. */
    Optional<Point> whereLost(PieceAt piece) {
        return captureOf(piece.point(), 0, horizon()).stream()
                .mapToObj(index -> move(index).to())
                .findFirst();
    }

    /** Whether the side that begins takes a piece and is ahead for it, where it might only be traded. */
    boolean wins(PieceAt piece) {
        Captures left = Captures.of(this, 0, horizon());
        return loses(piece) && left.gain() > 0 && left.wins(piece.kind());
    }

    /** The index up to which captures count. */
    int horizon() {
        return Math.min(size(), settled(HORIZON));
    }

    /** Whether a move takes, and the one before it only gave check or had to be answered first. */
    private boolean isSecondCapture(int index) {
        return index < size()
                && (taken(index).isPresent()
                        || (before(index).inCheck() && taken(index + 1).isPresent()));
    }

    /** Whether a move takes the piece that has just taken. */
    boolean takesBack(int index) {
        return taken(index).isPresent()
                && taken(index - 1).isPresent()
                && move(index).to().equals(move(index - 1).to());
    }

    /** The index after the captures on one point that begin with a move. */
    int endOfExchange(int from) {
        int end = from;
        while (taken(end).isPresent() && move(end).to().equals(move(from).to())) {
            end++;
        }
        return end;
    }

    /** Whether the piece that the side which begins takes was safe and free to stay, and has just gone there at a loss. */
    boolean isGivenUp(int capture) {
        int last = capture - 1;
        return last > 0
                && move(last).to().equals(move(capture).to())
                && !before(last).inCheck()
                && !takesBack(last)
                && gain(last, capture + 1) > 0
                && AttackMap.of(before(last)).bestCapture(move(last).from()).isEmpty();
    }

    /** An index, moved on past the loss of a piece that the side which begins has left hanging by then. */
    int endWithItsPrice(int end) {
        return IntStream.range(end, horizon())
                .filter(index -> index % 2 == 1 && taken(index).isPresent() && gain(index, endOfExchange(index)) < 0)
                .filter(index -> IntStream.iterate(0, earlier -> earlier < end, earlier -> earlier + 2)
                        .anyMatch(
                                earlier -> move(earlier).to().equals(move(index).to())
                                        && victim(index).equals(Optional.of(mover(earlier)))))
                .map(this::endOfCaptures)
                .findFirst()
                .orElse(end);
    }

    /** The index after the unbroken row of captures that begins with a move. */
    int endOfCaptures(int from) {
        int end = from;
        while (taken(end).isPresent()) {
            end++;
        }
        return end;
    }
}
