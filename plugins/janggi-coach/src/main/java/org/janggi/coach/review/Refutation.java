package org.janggi.coach.review;

import java.util.List;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.LineText;
import org.janggi.tactics.review.Trade;
import org.openide.util.NbBundle.Messages;

/** Why a move is bad: what it costs, and how the opponent goes on. */
@Messages({
    "# {0} - a side",
    "# {1} - a number",
    "allowsMate=It lets {0} mate in {1,choice,1#one move|1<{1} moves}.",
    "# {0} - a side",
    "# {1} - a number",
    "losesGeneral=It lets {0} take the general{1,choice,1#|1< in {1} moves}.",
    "losesGame=It loses the game by force.",
    "# {0} - a number",
    "missesMate=It misses a mate in {0,choice,1#one move|1<{0} moves}.",
    "# {0} - a number",
    "missesGeneral=It misses the chance to take the general{0,choice,1#|1< in {0} moves}.",
    "# {0} - a kind of piece",
    "losesPiece=It loses the {0}.",
    "# {0} - a kind of piece",
    "# {1} - a lesser kind",
    "tradesBadly=It gives the {0} for the {1}.",
    "# {0} - a number, at least 2",
    "losesPoints=It loses {0} points in an exchange.",
    "# {0} - a kind of piece",
    "missesPiece=It misses the chance to take the {0}.",
    "# {0} - a side",
    "# {1} - its chance before",
    "# {2} - its chance after",
    "losesChances=The chances of {0} fall from {1}% to {2}%.",
    "losesGround=It gives ground.",
    "# {0} - a side",
    "# {1} - a move",
    "reply={0} answers {1}.",
    "# {0} - a side",
    "# {1} - a move",
    "# {2} - the moves that follow",
    "replyAndLine={0} answers {1}, then {2}.",
    "# {0} - the verdict on a move, as sentences",
    "# {1} - what it costs, as a sentence",
    "# {2} - the reply, as a sentence or nothing",
    "explained={0} {1} {2}"
})
final class Refutation {
    private static final int LONGEST_LINE = 5;

    private Refutation() {}

    /** The verdict on a bad move, followed by the reasons. */
    static String after(String verdict, Appraisal move, Notation notation) {
        return Bundle.explained(verdict, cost(move), reply(move, notation)).strip();
    }

    /** The opponent's best reply, if it is known. */
    static Stream<Shape> arrow(Appraisal move) {
        return move.replies().stream().limit(1).map(reply -> Verdicts.arrow(reply, Shape.Tint.RED));
    }

    private static String cost(Appraisal move) {
        boolean takesGeneral = move.after().rules() == RuleSet.CAPTURE;
        if (move.played().value() <= -Score.DECISIVE) {
            String winner = Names.of(move.side().opponent());
            int moves = -move.played().mateIn().orElse(0);
            if (moves == 0) {
                return Bundle.losesGame();
            }
            return takesGeneral ? Bundle.losesGeneral(winner, moves) : Bundle.allowsMate(winner, moves);
        }
        if (move.missesMate()) {
            int moves = move.best().score().mateIn().orElseThrow();
            return takesGeneral ? Bundle.missesGeneral(moves) : Bundle.missesMate(moves);
        }
        Trade trade = move.trade();
        if (trade.pointsLost() >= PieceKind.SOLDIER.points()) {
            return material(trade, move.side());
        }
        return move.missedCapture()
                .map(kind -> Bundle.missesPiece(name(move.side().opponent(), kind)))
                .orElseGet(() -> chances(move));
    }

    private static String material(Trade trade, Side side) {
        String lost = name(side, trade.lost().get(0));
        if (trade.won().isEmpty()) {
            return Bundle.losesPiece(lost);
        }
        return trade.lost().size() == 1 && trade.won().size() == 1
                ? Bundle.tradesBadly(lost, name(side.opponent(), trade.won().get(0)))
                : Bundle.losesPoints(trade.pointsLost());
    }

    private static String name(Side side, PieceKind kind) {
        return Names.kindOf(new Piece(side, kind));
    }

    private static String chances(Appraisal move) {
        long before = Math.round(100 * move.best().score().winChance());
        long after = Math.round(100 * move.played().winChance());
        return before > after ? Bundle.losesChances(Names.of(move.side()), before, after) : Bundle.losesGround();
    }

    private static String reply(Appraisal move, Notation notation) {
        List<Move> line = move.replies().stream().limit(LONGEST_LINE).toList();
        if (line.isEmpty()) {
            return "";
        }
        String opponent = Names.of(move.side().opponent());
        GameState answered = move.after().play(line.get(0));
        String first = LineText.move(answered, notation);
        String rest = LineText.moves(answered, line.subList(1, line.size()), state -> LineText.move(state, notation));
        return rest.isEmpty() ? Bundle.reply(opponent, first) : Bundle.replyAndLine(opponent, first, rest);
    }
}
