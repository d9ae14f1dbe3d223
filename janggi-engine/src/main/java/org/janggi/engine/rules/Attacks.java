package org.janggi.engine.rules;

/** Threats to a general. Nothing here changes the board, so threads may share one. */
final class Attacks {
    private Attacks() {}

    static boolean onGeneral(Board board, int side) {
        int general = board.general(side);
        return general != Board.CAPTURED
                && attacked(
                        board,
                        general,
                        side ^ 1,
                        Board.CAPTURED,
                        board.occupiedLow,
                        board.occupiedHigh,
                        board.cannonsLow,
                        board.cannonsHigh);
    }

    /** Whether the mover's general would be attacked after this move, which is no pass. */
    static boolean onGeneralAfter(Board board, int move) {
        int from = Board.from(move);
        int to = Board.to(move);
        long cannonsLow = board.cannonsLow & ~Paths.low(to);
        long cannonsHigh = board.cannonsHigh & ~Paths.high(to);
        if (Slots.isCannon(board.slotAt[from])) {
            cannonsLow ^= Paths.low(from) | Paths.low(to);
            cannonsHigh ^= Paths.high(from) | Paths.high(to);
        }
        return attacked(
                board,
                generalAfter(board, move),
                board.side ^ 1,
                to,
                occupiedLowAfter(board, move),
                occupiedHighAfter(board, move),
                cannonsLow,
                cannonsHigh);
    }

    static boolean generalsFaceAfter(Board board, int move) {
        return generalsFace(
                generalAfter(board, move),
                board.general(board.side ^ 1),
                occupiedLowAfter(board, move),
                occupiedHighAfter(board, move));
    }

    static boolean generalsFace(int one, int other, long occupiedLow, long occupiedHigh) {
        if (one == Board.CAPTURED || other == Board.CAPTURED) {
            return false;
        }
        int at = Paths.at(one, other);
        long high = Paths.LINES[at + 1];
        return Paths.exists(high) && ((Paths.LINES[at] & occupiedLow) | (high & occupiedHigh)) == 0;
    }

    static int cheapest(Board board, int target) {
        int first = Slots.first(board.side);
        int rivals = 0;
        for (int slot = first; slot < first + Slots.PER_SIDE; slot++) {
            rivals |= Paths.slotsWithPath(board.pointOf[slot], target) & 1 << slot;
        }
        // Within a side the later slots are the cheaper ones, and the general comes last of all.
        for (; rivals != 0; rivals ^= Integer.highestOneBit(rivals)) {
            int slot = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(rivals);
            long[] paths = Paths.of(slot);
            int at = Paths.at(board.pointOf[slot], target);
            long low = paths[at] & board.occupiedLow;
            long high = paths[at + 1] & board.occupiedHigh;
            if (isOpen(slot, low, high, board.cannonsLow, board.cannonsHigh)
                    && !(Slots.isCannon(slot) && Slots.isCannon(board.slotAt[target]))) {
                return board.pointOf[slot];
            }
        }
        return Board.CAPTURED;
    }

    /** Whether a piece gets past what stands on its path. */
    private static boolean isOpen(int slot, long low, long high, long cannonsLow, long cannonsHigh) {
        return Slots.isCannon(slot)
                ? Long.bitCount(low) + Long.bitCount(high) == 1 && ((low & cannonsLow) | (high & cannonsHigh)) == 0
                : (low | high) == 0;
    }

    private static boolean attacked(
            Board board,
            int target,
            int bySide,
            int takenAt,
            long occupiedLow,
            long occupiedHigh,
            long cannonsLow,
            long cannonsHigh) {
        int first = Slots.first(bySide);
        // Gathered without a branch, since no processor can guess which pieces have a path.
        int rivals = 0;
        for (int slot = first + Slots.CHARIOTS; slot < first + Slots.PER_SIDE; slot++) {
            rivals |= Paths.slotsWithPath(board.pointOf[slot], target) & 1 << slot;
        }
        for (; rivals != 0; rivals &= rivals - 1) {
            int slot = Integer.numberOfTrailingZeros(rivals);
            int from = board.pointOf[slot];
            if (from != takenAt) {
                long[] paths = Paths.of(slot);
                int at = Paths.at(from, target);
                long low = paths[at] & occupiedLow;
                long high = paths[at + 1] & occupiedHigh;
                if (isOpen(slot, low, high, cannonsLow, cannonsHigh)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int generalAfter(Board board, int move) {
        int general = board.general(board.side);
        return general == Board.from(move) ? Board.to(move) : general;
    }

    private static long occupiedLowAfter(Board board, int move) {
        return (board.occupiedLow & ~Paths.low(Board.from(move))) | Paths.low(Board.to(move));
    }

    private static long occupiedHighAfter(Board board, int move) {
        return (board.occupiedHigh & ~Paths.high(Board.from(move))) | Paths.high(Board.to(move));
    }
}
