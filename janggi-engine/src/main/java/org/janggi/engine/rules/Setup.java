package org.janggi.engine.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The order of a side's horses (H) and elephants (E), read from that player's own left. */
public enum Setup {
    HEHE,
    EHEH,
    HEEH,
    EHHE;

    /** The setup that a side's back rank shows, if it shows one. */
    public static Optional<Setup> shownBy(Position position, Side side) {
        List<Point> points = points(side);
        return Arrays.stream(values())
                .filter(setup -> IntStream.range(0, points.size())
                        .allMatch(i -> new Piece(side, setup.order().get(i)).equals(position.pieceAt(points.get(i)))))
                .findFirst();
    }

    public List<PieceKind> order() {
        return name().chars()
                .mapToObj(letter -> letter == 'H' ? PieceKind.HORSE : PieceKind.ELEPHANT)
                .toList();
    }

    /** The four points of a setup, from that player's own left. */
    static List<Point> points(Side side) {
        return Stream.of(1, 2, 6, 7)
                .map(file -> side == Side.CHO ? new Point(file, 0) : new Point(file, Point.RANKS - 1).mirrored())
                .toList();
    }
}
