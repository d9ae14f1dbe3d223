package org.janggi.engine.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers the 32 pieces of a set: Cho's 0 to 15, Han's 16 to 31, each in the order of {@link PieceKind}. No side ever
 * has more of a kind than at the start, so a piece keeps its slot and loops over a kind have a fixed length.
 */
final class Slots {
    static final int PER_SIDE = 16;
    static final int COUNT = 2 * PER_SIDE;

    /** What an empty point holds. Its {@link #side} is neither side's. */
    static final int NONE = COUNT;

    // The first slot of each kind within a side.
    static final int GENERAL = 0;
    static final int CHARIOTS = 1;
    static final int CANNONS = 3;
    static final int HORSES = 5;
    static final int ELEPHANTS = 7;
    static final int GUARDS = 9;
    static final int SOLDIERS = 11;

    /** A bit for each. */
    static final int CANNON_SLOTS = 0b11 << CANNONS | 0b11 << (PER_SIDE + CANNONS);

    private static final Piece[] PIECES = listPieces();
    private static final byte[] CODES = listCodes();

    private Slots() {}

    static Piece piece(int slot) {
        return PIECES[slot];
    }

    static int code(int slot) {
        return CODES[slot];
    }

    static int side(int slot) {
        return slot >> 4;
    }

    /** A bit for each of a side's slots. */
    static int all(int side) {
        return 0xFFFF << first(side);
    }

    static int first(int side) {
        return side * PER_SIDE;
    }

    static int first(int side, PieceKind kind) {
        return first(side)
                + switch (kind) {
                    case GENERAL -> GENERAL;
                    case CHARIOT -> CHARIOTS;
                    case CANNON -> CANNONS;
                    case HORSE -> HORSES;
                    case ELEPHANT -> ELEPHANTS;
                    case GUARD -> GUARDS;
                    case SOLDIER -> SOLDIERS;
                };
    }

    static boolean isCannon(int slot) {
        // A shift by NONE is a shift by 0, which tests Cho's general.
        return (CANNON_SLOTS >>> slot & 1) != 0;
    }

    private static Piece[] listPieces() {
        List<Piece> pieces = new ArrayList<>();
        for (Side side : Side.values()) {
            for (PieceKind kind : PieceKind.values()) {
                for (int i = 0; i < kind.countAtStart(); i++) {
                    pieces.add(new Piece(side, kind));
                }
            }
        }
        return pieces.toArray(Piece[]::new);
    }

    private static byte[] listCodes() {
        byte[] codes = new byte[COUNT + 1];
        List<Piece> kinds = Arrays.stream(PIECES).distinct().toList();
        for (int slot = 0; slot < COUNT; slot++) {
            codes[slot] = (byte) kinds.indexOf(PIECES[slot]);
        }
        codes[NONE] = Board.EMPTY;
        return codes;
    }
}
