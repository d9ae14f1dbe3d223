package org.janggi.lab;

import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.RuleSet;

/** Finds short mates by trying every move, so that nothing rests on the engine. Lengths count the winner's moves. */
final class MateProof {
    /** One more takes fifty times as long. */
    static final int LONGEST = 3;

    private static final int POSITIONS_BY_CHECKS = 4_000;

    private final RuleSet rules;
    private final boolean checksOnly;
    private final int[] moves = new int[2 * PuzzleStandard.LONGEST_MATE * Board.MAX_MOVES];
    private long positionsLeft;

    /** @param rules that enforce check */
    MateProof(RuleSet rules) {
        this(rules, false, Long.MAX_VALUE);
    }

    private MateProof(RuleSet rules, boolean checksOnly, long positions) {
        this.rules = rules;
        this.checksOnly = checksOnly;
        positionsLeft = positions;
    }

    /** For one quick look: it tries only checks, and gives up where there are too many. */
    static MateProof byChecks(RuleSet rules) {
        return new MateProof(rules, true, POSITIONS_BY_CHECKS);
    }

    /** The length of the shortest mate by the side to move, or 0 if there is none within the limit. */
    int shortestMate(GameState state, int limit) {
        Board board = state.toBoard();
        for (int length = 1; length <= limit; length++) {
            if (canMate(board, length, 0)) {
                return length;
            }
        }
        return 0;
    }

    /** Whether the side to move is mated already, or within so many further moves. */
    boolean isLost(GameState state, int length) {
        return isLost(state.toBoard(), length, 0);
    }

    private boolean canMate(Board board, int length, int start) {
        int end = board.legalMoves(rules, moves, start);
        boolean mates = false;
        for (int i = start; i < end && !mates; i++) {
            long undo = board.make(moves[i]);
            mates = isLost(board, length - 1, end);
            board.unmake(moves[i], undo);
        }
        return mates;
    }

    private boolean isLost(Board board, int length, int start) {
        if (((length == 0 || checksOnly) && !board.inCheck()) || --positionsLeft < 0) {
            return false;
        }
        int end = board.legalMoves(rules, moves, start);
        boolean lost = end == start
                ? board.inCheck() && !(board.generalsFace() && rules.bikjang() != RuleSet.Bikjang.NO_EFFECT)
                : length > 0;
        for (int i = start; i < end && lost; i++) {
            long undo = board.make(moves[i]);
            lost = canMate(board, length, end);
            board.unmake(moves[i], undo);
        }
        return lost;
    }
}
