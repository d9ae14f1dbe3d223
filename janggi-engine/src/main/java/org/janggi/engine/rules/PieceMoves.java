package org.janggi.engine.rules;

/** The move generator: every move that a side's pieces can make, whatever becomes of its general. */
final class PieceMoves {
    private PieceMoves() {}

    /** Writes the moves from {@code start} on, and returns the index after the last. */
    static int generate(Board board, int side, int[] moves, int start) {
        byte[] slotAt = board.slotAt;
        int end = start;
        for (int slot = 0; slot < Slots.PER_SIDE; slot++) {
            int from = board.pointOf[Slots.first(side) + slot];
            if (from == Board.CAPTURED) {
                continue;
            }
            if (slot >= Slots.SOLDIERS) {
                end = steps(slotAt, side, from, Routes.SOLDIER[side][from], moves, end);
            } else if (slot >= Slots.GUARDS || slot == Slots.GENERAL) {
                end = steps(slotAt, side, from, Routes.PALACE[from], moves, end);
            } else if (slot >= Slots.ELEPHANTS) {
                end = elephant(slotAt, side, from, moves, end);
            } else if (slot >= Slots.HORSES) {
                end = horse(slotAt, side, from, moves, end);
            } else if (slot >= Slots.CANNONS) {
                end = cannon(slotAt, side, from, moves, end);
            } else {
                end = chariot(slotAt, side, from, moves, end);
            }
        }
        return end;
    }

    private static int steps(byte[] slotAt, int side, int from, int[] destinations, int[] moves, int end) {
        for (int to : destinations) {
            moves[end] = Board.move(from, to);
            end += notOwn(slotAt[to], side);
        }
        return end;
    }

    private static int horse(byte[] slotAt, int side, int from, int[] moves, int end) {
        for (int[] route : Routes.HORSE[from]) {
            moves[end] = Board.move(from, route[1]);
            end += empty(slotAt[route[0]]) & notOwn(slotAt[route[1]], side);
        }
        return end;
    }

    private static int elephant(byte[] slotAt, int side, int from, int[] moves, int end) {
        for (int[] route : Routes.ELEPHANT[from]) {
            moves[end] = Board.move(from, route[2]);
            end += empty(slotAt[route[0]]) & empty(slotAt[route[1]]) & notOwn(slotAt[route[2]], side);
        }
        return end;
    }

    private static int chariot(byte[] slotAt, int side, int from, int[] moves, int end) {
        for (int[] line : Routes.LINES[from]) {
            for (int to : line) {
                moves[end] = Board.move(from, to);
                end += notOwn(slotAt[to], side);
                if (slotAt[to] != Slots.NONE) {
                    break;
                }
            }
        }
        return end;
    }

    private static int cannon(byte[] slotAt, int side, int from, int[] moves, int end) {
        for (int[] line : Routes.LINES[from]) {
            boolean jumped = false;
            for (int to : line) {
                int slot = slotAt[to];
                if (Slots.isCannon(slot)) {
                    break;
                }
                if (jumped) {
                    moves[end] = Board.move(from, to);
                    end += notOwn(slot, side);
                    if (slot != Slots.NONE) {
                        break;
                    }
                } else {
                    jumped = slot != Slots.NONE;
                }
            }
        }
        return end;
    }

    // These two give 1 or 0 by arithmetic. A move is always written and only then counted, because a branch on what
    // stands on a point is mispredicted too often.

    private static int empty(int slot) {
        return slot >>> 5;
    }

    private static int notOwn(int slot, int side) {
        return -((slot >>> 4) ^ side) >>> 31;
    }
}
