package org.janggi.engine.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Where each kind of piece goes on an empty board. A route lists the points passed, ending with the destination. */
final class Routes {
    private static final int[][] STRAIGHT = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private static final int[][] DIAGONAL = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

    /** For each point, the drawn lines that leave it, each to its end. */
    static final int[][][] LINES = forEachPoint(Routes::lines);

    static final int[][][] HORSE = forEachPoint(from -> leaps(from, 1));
    static final int[][][] ELEPHANT = forEachPoint(from -> leaps(from, 2));

    /** For each point, the destinations of a general or guard. */
    static final int[][] PALACE = steps((from, to) -> inAnyPalace(from) && inAnyPalace(to));

    /** For each side and point, the destinations of a soldier. */
    static final int[][][] SOLDIER = {soldierSteps(Side.CHO, 1), soldierSteps(Side.HAN, -1)};

    private interface StepRule {
        boolean allows(Point from, Point to);
    }

    private Routes() {}

    private static int[][][] forEachPoint(Function<Point, List<int[]>> routes) {
        int[][][] table = new int[Point.COUNT][][];
        Arrays.setAll(table, index -> routes.apply(Point.ofIndex(index)).toArray(int[][]::new));
        return table;
    }

    private static List<int[]> lines(Point from) {
        List<int[]> lines = new ArrayList<>();
        for (int[] step : STRAIGHT) {
            lines.add(line(from, step, (a, b) -> true));
        }
        for (int[] step : DIAGONAL) {
            lines.add(line(from, step, (a, b) -> isPalaceCentre(a) || isPalaceCentre(b)));
        }
        lines.removeIf(line -> line.length == 0);
        return lines;
    }

    private static int[] line(Point from, int[] step, StepRule drawn) {
        int[] points = new int[Point.RANKS];
        int length = 0;
        Point at = from;
        while (Point.exists(at.file() + step[0], at.rank() + step[1])) {
            Point next = new Point(at.file() + step[0], at.rank() + step[1]);
            if (!drawn.allows(at, next)) {
                break;
            }
            points[length++] = next.index();
            at = next;
        }
        return Arrays.copyOf(points, length);
    }

    private static List<int[]> leaps(Point from, int diagonalSteps) {
        List<int[]> leaps = new ArrayList<>();
        for (int[] straight : STRAIGHT) {
            for (int[] diagonal : DIAGONAL) {
                boolean outward = straight[0] == diagonal[0] || straight[1] == diagonal[1];
                int file = from.file() + straight[0];
                int rank = from.rank() + straight[1];
                if (outward && Point.exists(file + diagonalSteps * diagonal[0], rank + diagonalSteps * diagonal[1])) {
                    leaps.add(IntStream.rangeClosed(0, diagonalSteps)
                            .map(i -> new Point(file + i * diagonal[0], rank + i * diagonal[1]).index())
                            .toArray());
                }
            }
        }
        return leaps;
    }

    private static int[][] soldierSteps(Side side, int forward) {
        return steps((from, to) -> {
            int advance = (to.rank() - from.rank()) * forward;
            boolean diagonal = advance != 0 && to.file() != from.file();
            return advance >= 0 && (!diagonal || to.inPalaceOf(side.opponent()));
        });
    }

    private static int[][] steps(StepRule rule) {
        int[][] table = new int[Point.COUNT][];
        Arrays.setAll(
                table,
                from -> Arrays.stream(LINES[from])
                        .mapToInt(line -> line[0])
                        .filter(to -> rule.allows(Point.ofIndex(from), Point.ofIndex(to)))
                        .toArray());
        return table;
    }

    private static boolean inAnyPalace(Point point) {
        return point.inPalaceOf(Side.CHO) || point.inPalaceOf(Side.HAN);
    }

    private static boolean isPalaceCentre(Point point) {
        return point.file() == 4 && (point.rank() == 1 || point.rank() == Point.RANKS - 2);
    }
}
