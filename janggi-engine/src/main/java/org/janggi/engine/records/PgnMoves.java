package org.janggi.engine.records;

import java.util.List;
import java.util.Objects;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.RuleSet.Bikjang;
import org.janggi.engine.text.Algebraic;

/**
 * Spells moves by the rules of the PGN's variant, which may not be the game's own. Fairy-Stockfish's reader skips a move
 * with an origin or a check sign that it would not write itself.
 */
final class PgnMoves {
    private PgnMoves() {}

    /** The rules of the variant to write: with bikjang, unless the main line plays on through one. */
    static RuleSet variantFor(Game game) {
        Board board = game.root().state().toBoard();
        List<Move> moves = game.end().moves();
        for (int i = 0; i < moves.size(); i++) {
            boolean faced = board.generalsFace();
            board.make(moves.get(i).code());
            boolean closingPass = moves.get(i).isPass() && i == moves.size() - 1;
            if (faced && board.generalsFace() && !closingPass) {
                return RuleSet.MODERN;
            }
        }
        return RuleSet.TOURNAMENT;
    }

    /** The move that led to a state. */
    static String write(GameState after, RuleSet variant) {
        GameState before = Objects.requireNonNull(after.previous());
        Move move = Objects.requireNonNull(after.lastMove());
        List<Move> rivals = List.of();
        if (!move.isPass()) {
            PieceKind kind = Objects.requireNonNull(before.position().pieceAt(move.from()))
                    .kind();
            rivals = before.position().movesTo(kind, move.to());
        }
        if (rivals.size() > 1 && isLegal(move, before, variant)) {
            rivals = legalAmong(rivals, before, variant);
        }
        return Algebraic.format(after, rivals) + (!after.inCheck() ? "" : isMate(after, variant) ? "#" : "+");
    }

    /** Those of several moves to one point that the variant allows, or all if it allows none. */
    static List<Move> legalAmong(List<Move> moves, GameState state, RuleSet variant) {
        List<Move> legal =
                moves.stream().filter(move -> isLegal(move, state, variant)).toList();
        return legal.isEmpty() ? moves : legal;
    }

    private static boolean isLegal(Move move, GameState state, RuleSet variant) {
        if (state.position().exposesGeneral(move)) {
            return false;
        }
        Board board = state.toBoard();
        return variant.bikjang() == Bikjang.NO_EFFECT || !board.generalsFace() || !board.generalsFaceAfter(move.code());
    }

    private static boolean isMate(GameState state, RuleSet variant) {
        return state.toBoard().legalMoves(variant, new int[Board.MAX_MOVES], 0) == 0;
    }
}
