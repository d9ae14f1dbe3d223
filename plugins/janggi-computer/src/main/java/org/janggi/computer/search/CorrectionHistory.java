package org.janggi.computer.search;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.janggi.computer.eval.Codes;
import org.janggi.computer.eval.Features;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Side;

/**
 * How far the searches so far have differed from the evaluation, in positions that share a part with this one: the
 * soldiers, either side's other pieces, the generals with guards and cannons, the material, or the last two moves.
 */
final class CorrectionHistory {
    private static final int BITS = 12;
    private static final int MASK = (1 << BITS) - 1;
    private static final int PARTS = 6;
    private static final int LIMIT = 1024;

    /** By piece and point: a key of 16 bits for each of the first four parts, which is 0 where the piece has no share. */
    private static final long[] KEYS = keys();

    private final short[] errors = new short[(2 * PARTS) << BITS];

    /** What a piece on a point changes in {@link SearchStack#correctionKeys}. */
    static long key(int pieceOnPoint) {
        return KEYS[pieceOnPoint];
    }

    void clear() {
        Arrays.fill(errors, (short) 0);
    }

    int of(SearchStack stack) {
        int side = stack.board.sideToMove() == Side.CHO ? 0 : 1;
        long correctionKeys = stack.correctionKeys();
        int sum = errors[at(0, correctionKeys, side)]
                + errors[at(1, correctionKeys >>> 16, side)]
                + errors[at(2, correctionKeys >>> 32, side)]
                + errors[at(3, correctionKeys >>> 48, side)]
                + errors[at(4, material(stack), side)]
                + errors[at(5, lastMoves(stack), side)];
        return sum / 15;
    }

    /** @param error what the search found, less the corrected evaluation */
    void learn(SearchStack stack, int error, int depth) {
        int side = stack.board.sideToMove() == Side.CHO ? 0 : 1;
        int bonus = Math.max(-LIMIT / 4, Math.min(LIMIT / 4, error * depth * 7 / 60));
        for (int part = 0; part < PARTS; part++) {
            long key =
                    part < 4 ? stack.correctionKeys() >>> (16 * part) : part == 4 ? material(stack) : lastMoves(stack);
            int at = at(part, key, side);
            errors[at] = (short) (errors[at] + bonus - errors[at] * Math.abs(bonus) / LIMIT);
        }
    }

    private static int at(int part, long key, int side) {
        return (part << BITS | ((int) key & MASK)) << 1 | side;
    }

    private static long material(SearchStack stack) {
        return (stack.material.counts() * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS);
    }

    private static long lastMoves(SearchStack stack) {
        return stack.pieceSquare(1) + 1259L * stack.pieceSquare(2);
    }

    private static long[] keys() {
        SplittableRandom random = new SplittableRandom(1);
        long[] keys = new long[Features.INPUTS];
        for (int at = 0; at < keys.length; at++) {
            int code = at / Point.COUNT;
            long side = 0xFFFF_0000L << (16 * Codes.side(code));
            keys[at] = random.nextLong()
                    & switch (Codes.kind(code)) {
                        case Codes.SOLDIER -> 0xFFFFL;
                        case Codes.CHARIOT, Codes.HORSE, Codes.ELEPHANT -> side;
                        default -> side | 0xFFFFL << 48;
                    };
        }
        return keys;
    }
}
