package org.janggi.history.moves;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.table.AbstractTableModel;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.game.Notes;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Notation;
import org.janggi.history.moves.Outline.Comment;
import org.janggi.history.moves.Outline.Pair;
import org.janggi.history.moves.Outline.Place;
import org.janggi.history.moves.Outline.Row;

/** An {@link Outline} in three columns: the turn, Cho's move and Han's. Only the rows in sight are put into words. */
final class MoveRows extends AbstractTableModel {
    static final int TURN_COLUMN = 0;
    static final int CHO_COLUMN = 1;

    /** PGN's glyphs for who stands better. */
    private static final Map<Integer, String> VERDICTS =
            Map.of(10, " =", 13, " ∞", 14, " +=", 15, " =+", 16, " ±", 17, " ∓", 18, " +−", 19, " −+");

    private Game game;
    private Notation notation = Notation.COORDINATES;
    private Outline outline;

    MoveRows(Game game) {
        this.game = game;
        outline = new Outline(game);
    }

    /** @return whether the rows have changed */
    boolean show(Game next, Notation nextNotation) {
        if (next.root().equals(game.root()) && nextNotation == notation) {
            return false;
        }
        game = next;
        notation = nextNotation;
        outline = new Outline(next);
        fireTableDataChanged();
        return true;
    }

    Row row(int row) {
        return outline.rows().get(row);
    }

    Optional<Integer> rowOf(GameState state) {
        return outline.rowOf(state);
    }

    /** The column of the move that led to a state. */
    static int columnOf(GameState state) {
        return state.sideToMove() == Side.HAN ? CHO_COLUMN : CHO_COLUMN + 1;
    }

    /** The move in a cell, or else the one that its row begins with or is about. */
    Place nearest(int row, int column) {
        return moveAt(row, column).orElse(row(row).first());
    }

    @Override
    public int getRowCount() {
        return outline.rows().size();
    }

    @Override
    public int getColumnCount() {
        return 3;
    }

    @Override
    public String getColumnName(int column) {
        return column == TURN_COLUMN ? "" : Names.of(sideOf(column));
    }

    @Override
    public String getValueAt(int row, int column) {
        if (row(row) instanceof Comment comment) {
            return column == CHO_COLUMN ? comment.text() : "";
        }
        if (column == TURN_COLUMN) {
            GameState after = row(row).first().node().state();
            // Korean records count every move; the other notations count pairs, as PGN does.
            int turn = after.position().turn() - (after.sideToMove() == Side.CHO ? 1 : 0);
            return Integer.toString(notation == Notation.KOREAN ? after.moveCount() : turn);
        }
        return moveAt(row, column).map(place -> describe(place.node())).orElse(column == CHO_COLUMN ? "…" : "");
    }

    private Optional<Place> moveAt(int row, int column) {
        return column != TURN_COLUMN && row(row) instanceof Pair pair
                ? Optional.ofNullable(pair.moveOf(sideOf(column)))
                : Optional.empty();
    }

    private static Side sideOf(int column) {
        return column == CHO_COLUMN ? Side.CHO : Side.HAN;
    }

    private String describe(Node node) {
        return notation.format(node.state())
                + node.notes().glyphs().stream().map(MoveRows::sign).collect(Collectors.joining());
    }

    private static String sign(int glyph) {
        List<String> marks = Notes.MOVE_MARKS;
        return glyph >= 1 && glyph <= marks.size() ? marks.get(glyph - 1) : VERDICTS.getOrDefault(glyph, "");
    }
}
