package org.janggi.engine.rules;

import org.janggi.engine.rules.RuleSet.Passing;
import org.janggi.engine.rules.RuleSet.Repetition;
import org.jspecify.annotations.Nullable;

/** Decides whether the rules end a game. The order of the questions is the endings' precedence. */
final class Endings {
    static final int NO_LIMIT = Integer.MAX_VALUE;

    private Endings() {}

    static @Nullable Outcome judge(RuleSet rules, Position position, boolean check, @Nullable GameState previous) {
        Board board = position.board;
        Side lastMover = position.sideToMove().opponent();
        Ending ending = LegalMoves.endingByLastMove(board, rules);
        if (ending != null) {
            return ending == Ending.GENERAL_CAPTURED
                    ? Outcome.win(lastMover, ending)
                    : undecided(rules, position, ending);
        }
        if (hasNoMove(rules, board, check)) {
            return rules.enforcesCheck()
                    ? Outcome.win(lastMover, check ? Ending.CHECKMATE : Ending.NO_MOVES)
                    : Outcome.draw(Ending.NO_MOVES);
        }
        boolean afterQuietMove = previous != null && board.quietMoves > 0 && !check;
        Ending limit = afterQuietMove || !rules.countWaits() ? limitReached(rules, board) : null;
        if (limit != null) {
            return undecided(rules, position, limit);
        }
        return rules.repetition() == Repetition.ENDS && previous != null
                ? byRepetition(rules, position, check, previous)
                : null;
    }

    static @Nullable Ending limitReached(RuleSet rules, Board board) {
        if (rules.lowPoints() > 0 && (isLow(rules, board, Side.CHO) || isLow(rules, board, Side.HAN))) {
            return Ending.LOW_POINTS;
        }
        return movesToLimit(rules, board) <= 0 ? Ending.MOVE_LIMIT : null;
    }

    private static boolean isLow(RuleSet rules, Board board, Side side) {
        return board.points(side) + rules.compensation(side) <= rules.lowPoints();
    }

    static int movesToLimit(RuleSet rules, Board board) {
        int toQuietLimit = rules.quietMoveLimit() == 0 ? NO_LIMIT : rules.quietMoveLimit() - board.quietMoves;
        int toMoveLimit = rules.moveLimit() == 0 ? NO_LIMIT : rules.moveLimit() - board.ply;
        return Math.min(toQuietLimit, toMoveLimit);
    }

    private static boolean hasNoMove(RuleSet rules, Board board, boolean check) {
        // Most positions of a record can be passed in, which spares generating their moves.
        boolean surelyPasses = rules.goal() == RuleSet.Goal.NONE || (rules.passing() == Passing.OUT_OF_CHECK && !check);
        return !surelyPasses
                && !generalCanStep(rules, board)
                && board.legalMoves(rules, new int[Board.MAX_MOVES], 0) == 0;
    }

    private static boolean generalCanStep(RuleSet rules, Board board) {
        int general = board.general(board.side);
        for (int to : Routes.PALACE[general]) {
            if (Slots.side(board.slotAt[to]) != board.side
                    && !(rules.enforcesCheck() && Attacks.onGeneralAfter(board, Board.move(general, to)))) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Outcome byRepetition(RuleSet rules, Position position, boolean check, GameState previous) {
        GameState first = Repetitions.firstOfThree(position, previous);
        if (first == null) {
            return null;
        }
        Side toMove = position.sideToMove();
        boolean lastMoverAlwaysChecked = check && alwaysInCheck(toMove, previous, first);
        boolean otherAlwaysChecked = alwaysInCheck(toMove.opponent(), previous, first);
        if (lastMoverAlwaysChecked == otherAlwaysChecked) {
            return undecided(rules, position, Ending.REPETITION);
        }
        return Outcome.win(lastMoverAlwaysChecked ? toMove : toMove.opponent(), Ending.PERPETUAL_CHECK);
    }

    /** Whether a side was in check at each of its turns after {@code first}, up to {@code last}. */
    private static boolean alwaysInCheck(Side side, GameState last, GameState first) {
        for (GameState state = last; state != null && state.moveCount() > first.moveCount(); state = state.previous()) {
            if (state.sideToMove() == side && !state.inCheck()) {
                return false;
            }
        }
        return true;
    }

    /** An ending that favours nobody by itself: a count where points decide, else a draw. */
    private static Outcome undecided(RuleSet rules, Position position, Ending ending) {
        if (!rules.countsPoints()) {
            return Outcome.draw(ending);
        }
        boolean choLeads = position.points(Side.CHO) > position.points(Side.HAN) + rules.compensation(Side.HAN);
        return new Outcome(choLeads ? Side.CHO : Side.HAN, ending, true);
    }
}
