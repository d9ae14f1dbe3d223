package org.janggi.lab;

import java.util.function.IntConsumer;
import org.janggi.computer.eval.Codes;
import org.janggi.computer.eval.Features;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.Point;

/** Lists the terms of what the pieces see, in the plain way. The engine only adds them up, and a test holds the two together. */
record Views(Board board, int toMove, IntConsumer terms) {

    /** The most terms of one position. */
    static final int MOST = 300;

    /** A step in files and ranks, by {@linkplain Features#UP way}. */
    private static final int[][] STEPS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    void list() {
        for (int point = 0; point < Point.COUNT; point++) {
            int code = board.codeAt(point);
            for (int way = 0; way < STEPS.length && code != Board.EMPTY; way++) {
                look(code, Point.ofIndex(point), way);
            }
        }
    }

    private void look(int code, Point from, int way) {
        switch (Codes.kind(code)) {
            case Codes.CHARIOT -> view(code, from, way);
            case Codes.CANNON -> {
                Point screen = farthest(from, way);
                if (!farthest(screen, way).equals(screen) && Codes.kind(board.codeAt(screen.index())) != Codes.CANNON) {
                    view(code, screen, way);
                }
            }
            case Codes.HORSE -> leaps(code, from, way, 1);
            case Codes.ELEPHANT -> leaps(code, from, way, 2);
            case Codes.SOLDIER -> {
                if (way != (Codes.side(code) == 0 ? Features.DOWN : Features.UP)) {
                    int touched = codeAt(from.file() + STEPS[way][0], from.rank() + STEPS[way][1]);
                    terms.accept(Features.contact(toMove, code, touched));
                }
            }
            default -> {}
        }
    }

    private void view(int code, Point from, int way) {
        Point end = farthest(from, way);
        int length = Math.abs(end.file() - from.file()) + Math.abs(end.rank() - from.rank());
        terms.accept(Features.length(toMove, code, way, length));
        touch(code, way, end);
    }

    private void leaps(int code, Point from, int way, int diagonalSteps) {
        for (int turn = -1; turn <= 1; turn += 2) {
            int file = from.file() + STEPS[way][0];
            int rank = from.rank() + STEPS[way][1];
            int steps = 0;
            for (; steps < diagonalSteps && codeAt(file, rank) == Board.EMPTY; steps++) {
                file += STEPS[way][0] == 0 ? turn : STEPS[way][0];
                rank += STEPS[way][1] == 0 ? turn : STEPS[way][1];
            }
            if (steps == diagonalSteps && Point.exists(file, rank)) {
                touch(code, Features.UP, new Point(file, rank));
            }
        }
    }

    private void touch(int code, int way, Point end) {
        terms.accept(Features.end(toMove, code, way, end.index()));
        terms.accept(Features.contact(toMove, code, board.codeAt(end.index())));
    }

    /** The next piece that way, or else the last point. */
    private Point farthest(Point from, int way) {
        int file = from.file();
        int rank = from.rank();
        while (Point.exists(file + STEPS[way][0], rank + STEPS[way][1])) {
            file += STEPS[way][0];
            rank += STEPS[way][1];
            if (codeAt(file, rank) != Board.EMPTY) {
                break;
            }
        }
        return new Point(file, rank);
    }

    private int codeAt(int file, int rank) {
        return Point.exists(file, rank) ? board.codeAt(new Point(file, rank).index()) : Features.WALL;
    }
}
