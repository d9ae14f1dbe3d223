package org.janggi.engine.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.rules.InvalidPositionException.Problem;

/** Reads and writes a position as one line of text. */
final class Fen {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    /** What follows the side to move: the two unused chess fields and the two counters, all optional. */
    private static final Pattern TAIL = Pattern.compile("(?:-\\s*){0,2}(?:(\\d{1,6})(?:\\s+(\\d{1,6}))?)?");

    private Fen() {}

    static Position parse(String text) {
        String[] fields = SPACE.split(text.strip(), 3);
        Map<Point, Piece> pieces = parsePieces(fields[0]);
        if (fields.length < 2 || !(fields[1].equals("w") || fields[1].equals("b"))) {
            throw new InvalidPositionException(Problem.SIDE_TO_MOVE);
        }
        Matcher tail = TAIL.matcher(fields.length < 3 ? "" : fields[2]);
        if (!tail.matches()) {
            throw new InvalidPositionException(Problem.COUNTERS);
        }
        int quietMoves = tail.group(1) == null ? 0 : Integer.parseInt(tail.group(1));
        int turn = tail.group(2) == null ? 1 : Math.max(1, Integer.parseInt(tail.group(2)));
        return Position.of(pieces, fields[1].equals("w") ? Side.CHO : Side.HAN, quietMoves, turn);
    }

    static String format(Position position) {
        StringBuilder fen = new StringBuilder();
        for (int rank = Point.RANKS - 1; rank >= 0; rank--) {
            int empty = 0;
            for (int file = 0; file < Point.FILES; file++) {
                Piece piece = position.board.pieceAt(rank * Point.FILES + file);
                if (piece == null) {
                    empty++;
                    continue;
                }
                if (empty > 0) {
                    fen.append(empty);
                    empty = 0;
                }
                char letter = piece.kind().fenLetter();
                fen.append(piece.side() == Side.CHO ? letter : Character.toLowerCase(letter));
            }
            if (empty > 0) {
                fen.append(empty);
            }
            fen.append(rank > 0 ? '/' : ' ');
        }
        fen.append(position.sideToMove() == Side.CHO ? 'w' : 'b');
        return fen + " - - " + position.quietMoves() + " " + position.turn();
    }

    private static Map<Point, Piece> parsePieces(String field) {
        String[] rows = field.split("/", -1);
        if (rows.length != Point.RANKS) {
            throw new InvalidPositionException(Problem.RANK_COUNT, rows.length);
        }
        Map<Point, Piece> pieces = new LinkedHashMap<>();
        for (int row = 0; row < rows.length; row++) {
            int rank = Point.RANKS - 1 - row;
            int file = 0;
            for (int i = 0; i < rows[row].length(); i++) {
                int letter = rows[row].codePointAt(i);
                if (letter >= '1' && letter <= '9') {
                    file += letter - '0';
                    continue;
                }
                Piece piece = parsePiece(letter);
                if (file < Point.FILES) {
                    pieces.put(new Point(file, rank), piece);
                }
                file++;
            }
            if (file != Point.FILES) {
                throw new InvalidPositionException(Problem.RANK_LENGTH, rank + 1, file);
            }
        }
        return pieces;
    }

    private static Piece parsePiece(int letter) {
        boolean han = letter >= 'a' && letter <= 'z';
        return PieceKind.ofLetter(letter > 'z' ? '?' : Character.toUpperCase((char) letter))
                .map(kind -> new Piece(han ? Side.HAN : Side.CHO, kind))
                .orElseThrow(() -> new InvalidPositionException(Problem.UNKNOWN_LETTER, Character.toString(letter)));
    }
}
