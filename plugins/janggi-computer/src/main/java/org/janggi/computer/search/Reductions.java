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
        return LOGS[depth] * LOGS[count] / PLY;
    }

    /** @param count its place among the moves, from 1 */
    static int ofMove(int depth, int count, boolean quiet, int merit) {
        return LOGS[depth] * LOGS[count] + (quiet ? 650 - merit / 10 : -300);
    }

    /** What the position adds for each of its moves. */
    static int ofPosition(boolean principal, boolean cut, boolean improving) {
        return (cut ? 1500 : 0) + (improving ? 0 : 850) - (principal ? 650 : 0);
    }

    /**
     * @param forcing whether the move leaves few answers
     * @param easilyAnswered whether the moves before it were refuted again and again
     * @param passesUpCapture whether it is quiet, where the best move so far captures
     */
    static int ofCircumstances(boolean forcing, boolean easilyAnswered, boolean passesUpCapture) {
        return (easilyAnswered ? 900 : 0) + (passesUpCapture ? 800 : 0) - (forcing ? 1400 : 0);
    }

    /** From so many moves on, the quiet ones are not searched at all. */
    static int mostMoves(int depth, boolean principal, boolean improving) {
        return (6 + depth * depth * 5 / 4) / (improving ? 1 : 2) + (principal ? 7 : 1);
    }
}
