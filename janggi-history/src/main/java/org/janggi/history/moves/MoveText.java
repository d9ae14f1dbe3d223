package org.janggi.history.moves;

import java.util.Map;
import java.util.stream.Collectors;
import org.janggi.engine.game.Node;
import org.janggi.engine.game.Notes;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.text.Notation;
import org.jspecify.annotations.Nullable;

/**
 * A move in words.
 *
 * @param piece the one that moved, or null for a pass
 * @param mark PGN's number for its mark, or 0
 */
record MoveText(@Nullable Piece piece, String move, String signs, int mark) {
    /** PGN's glyphs for who stands better. */
    private static final Map<Integer, String> VERDICTS =
            Map.of(10, " =", 13, " ∞", 14, " +=", 15, " =+", 16, " ±", 17, " ∓", 18, " +−", 19, " −+");

    static MoveText of(Node node, Notes notes, Notation notation) {
        Move move = node.state().lastMove();
        return new MoveText(
                move == null || move.isPass() ? null : node.state().position().pieceAt(move.to()),
                notation.format(node.state()),
                notes.glyphs().stream().map(MoveText::sign).collect(Collectors.joining()),
                notes.glyphs().stream().filter(MoveText::isMark).findFirst().orElse(0));
    }

    /** The move without the letter that its piece's disc stands for. */
    String besideDisc() {
        return piece != null && move.startsWith(String.valueOf(piece.kind().letter()))
                ? move.substring(1).strip()
                : move;
    }

    String whole() {
        return move + signs;
    }

    private static boolean isMark(int glyph) {
        return glyph >= 1 && glyph <= Notes.MOVE_MARKS.size();
    }

    private static String sign(int glyph) {
        return isMark(glyph) ? Notes.MOVE_MARKS.get(glyph - 1) : VERDICTS.getOrDefault(glyph, "");
    }
}
