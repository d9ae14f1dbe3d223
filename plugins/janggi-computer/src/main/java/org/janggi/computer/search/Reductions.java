package org.janggi.computer.search;

import java.util.stream.IntStream;

/** How much less deeply a late move is searched, in fractions of a ply. */
final class Reductions {
    static final int PLY = 1024;

    private static final int[] LOGS = IntStream.range(0, 256)
            .map(n -> (int) (23.3 * Math.log(Math.max(1, n))))
            .toArray();

    private Reductions() {}

    /** In whole plies, for a quiet move. */
    static int atRoot(int depth, int count) {
        return (LOGS[depth] * LOGS[count] + 600) / PLY;
    }

    /** @param count its place among the moves, from 1 */
    static int ofMove(int depth, int count, boolean quiet, int historyScore) {
        return LOGS[depth] * LOGS[count] + (quiet ? 650 - historyScore * 13 / 100 : -300 - historyScore / 10);
    }

    /** What the position adds for each of its moves. */
    static int ofPosition(boolean pvNode, boolean cutNode, boolean improving) {
        return (cutNode ? 1100 : 0) + (improving ? 0 : 850) - (pvNode ? 650 : 0);
    }

    /**
     * @param forcing whether the move leaves few answers
     * @param manyCutoffs whether the moves before it were refuted again and again
     * @param ttMoveCaptures whether it is quiet, where the best move so far captures
     */
    static int ofContext(boolean forcing, boolean manyCutoffs, boolean ttMoveCaptures) {
        return (manyCutoffs ? 450 : 0) + (ttMoveCaptures ? 800 : 0) - (forcing ? 1400 : 0);
    }

    /** @param hasMate whether only a shorter mate would be better, which any move can begin */
    static int inPlies(int reduction, boolean hasMate) {
        return reduction / (hasMate ? 2 * PLY : PLY);
    }

    /** Late-move pruning: from so many moves on, the quiet ones are not searched at all. */
    static int lateMoveCount(int depth, boolean pvNode, boolean improving) {
        return (6 + depth * depth * 5 / 4) / (improving ? 1 : 2) + (pvNode ? 7 : 1);
    }
}
