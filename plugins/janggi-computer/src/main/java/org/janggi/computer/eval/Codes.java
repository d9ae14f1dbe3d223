package org.janggi.computer.eval;

import java.util.List;
import java.util.stream.IntStream;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;

/** What a {@linkplain Board#codeAt piece's code} says. A side is 0 for Cho and 1 for Han. */
public final class Codes {
    public static final int KINDS = 7;
    public static final int COUNT = 2 * KINDS;

    public static final int GENERAL = 0;
    public static final int CHARIOT = 1;
    public static final int CANNON = 2;
    public static final int HORSE = 3;
    public static final int ELEPHANT = 4;
    public static final int GUARD = 5;
    public static final int SOLDIER = 6;

    private static final int[] POINTS = IntStream.rangeClosed(0, Board.EMPTY)
            .map(code -> code == Board.EMPTY
                    ? 0
                    : List.of(PieceKind.values()).get(kind(code)).points())
            .toArray();

    private Codes() {}

    public static int kind(int code) {
        return code >= KINDS ? code - KINDS : code;
    }

    public static int side(int code) {
        return code >= KINDS ? 1 : 0;
    }

    /** 0 for an empty point. */
    public static int points(int code) {
        return POINTS[code];
    }

    /** A point as a side sees it from its own end of the board. */
    static int seenBy(int side, int point) {
        return side == 0 ? point : Point.COUNT - 1 - point;
    }
}
