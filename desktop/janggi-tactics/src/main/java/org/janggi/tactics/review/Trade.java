package org.janggi.tactics.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;

/** The pieces that one side loses and wins in a row of moves, the most valuable first. Like for like is left out. */
public record Trade(List<PieceKind> lost, List<PieceKind> won) {
    /** For the side that made the move, over that move and the replies. */
    static Trade of(GameState after, List<Move> replies) {
        List<GameState> states = new ArrayList<>(List.of(after));
        replies.forEach(move -> states.add(states.get(states.size() - 1).play(move)));
        List<PieceKind> lost = new ArrayList<>();
        List<PieceKind> won = new ArrayList<>();
        for (GameState state : settled(states)) {
            Piece taken = state.lastCapture();
            if (taken != null) {
                boolean theirs = taken.side() == after.sideToMove();
                if (!(theirs ? lost : won).remove(taken.kind())) {
                    (theirs ? won : lost).add(taken.kind());
                }
            }
        }
        return new Trade(lost.stream().sorted().toList(), won.stream().sorted().toList());
    }

    public int pointsLost() {
        return points(lost) - points(won);
    }

    private static int points(List<PieceKind> kinds) {
        return kinds.stream().mapToInt(PieceKind::points).sum();
    }

    /** Leaves out an exchange that the line breaks off, since half of it would look like a loss. */
    private static List<GameState> settled(List<GameState> states) {
        int count = states.size();
        GameState end = states.get(count - 1);
        if (end.legalMoves().stream().anyMatch(move -> tookWhereItLands(end, move))) {
            Move last = Objects.requireNonNull(end.lastMove());
            while (count > 0 && tookWhereItLands(states.get(count - 1), last)) {
                count--;
            }
        }
        return states.subList(0, count);
    }

    private static boolean tookWhereItLands(GameState state, Move move) {
        return state.lastCapture() != null
                && Objects.requireNonNull(state.lastMove()).to().equals(move.to());
    }
}
