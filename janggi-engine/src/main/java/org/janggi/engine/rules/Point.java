package org.janggi.engine.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A crossing of the board. Files and ranks count from 0, starting at Cho's left corner, a1. */
public record Point(int file, int rank) {
    public static final int FILES = 9;
    public static final int RANKS = 10;
    public static final int COUNT = FILES * RANKS;

    private static final Point[] BY_INDEX = IntStream.range(0, COUNT)
            .mapToObj(index -> new Point(index % FILES, index / FILES))
            .toArray(Point[]::new);

    private static final String[] NAMES = IntStream.range(0, COUNT)
            .mapToObj(index -> (char) ('a' + index % FILES) + Integer.toString(index / FILES + 1))
            .toArray(String[]::new);

    /** Every point, in the order of {@link #index()}. */
    public static final List<Point> ALL = List.of(BY_INDEX);

    public Point {
        if (!exists(file, rank)) {
            throw new IllegalArgumentException("No point at file " + file + ", rank " + rank);
        }
    }

    public static boolean exists(int file, int rank) {
        return file >= 0 && file < FILES && rank >= 0 && rank < RANKS;
    }

    public static Point ofIndex(int index) {
        return BY_INDEX[index];
    }

    /** Reads {@code a1} to {@code i10}. */
    public static Optional<Point> parse(String text) {
        int rank;
        if (text.length() == 2 && text.charAt(1) <= '9') {
            rank = text.charAt(1) - '1';
        } else if (text.length() == 3 && text.endsWith("10")) {
            rank = RANKS - 1;
        } else {
            return Optional.empty();
        }
        int file = text.charAt(0) - 'a';
        return exists(file, rank) ? Optional.of(new Point(file, rank)) : Optional.empty();
    }

    /** 0 for a1, 8 for i1, 89 for i10. */
    public int index() {
        return rank * FILES + file;
    }

    public boolean inPalaceOf(Side side) {
        return file >= 3 && file <= 5 && (side == Side.CHO ? rank <= 2 : rank >= RANKS - 3);
    }

    /** The point on the other wing. */
    public Point mirrored() {
        return BY_INDEX[rank * FILES + FILES - 1 - file];
    }

    @Override
    public String toString() {
        return NAMES[index()];
    }
}
