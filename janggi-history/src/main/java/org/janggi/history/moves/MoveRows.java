package org.janggi.history.moves;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.table.AbstractTableModel;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Side;
import org.openide.util.NbBundle.Messages;

/** A game's moves in pairs: the turn, Cho's move and Han's. Only the rows in sight are ever put into words. */
@Messages("pass=pass")
final class MoveRows extends AbstractTableModel {
    static final int TURN_COLUMN = 0;

    record Cell(int row, int column) {}

    /** The start, then the state after each move. */
    private final List<GameState> states = new ArrayList<>();

    void setGame(Game game) {
        if (!states.isEmpty() && states.get(states.size() - 1).equals(game.end())) {
            return;
        }
        states.clear();
        Node node = game.root();
        states.add(node.state());
        while (!node.children().isEmpty()) {
            node = node.children().get(0);
            states.add(node.state());
        }
        fireTableDataChanged();
    }

    /** Where the move with this number, from 1, is shown. */
    Cell cellOf(int number) {
        int place = number - 1 + skipped();
        return new Cell(place / 2, 1 + place % 2);
    }

    /** The state after the move in a cell. */
    Optional<GameState> stateAt(int row, int column) {
        int number = 2 * row + column - skipped();
        return row >= 0 && column > TURN_COLUMN && number >= 1 && number < states.size()
                ? Optional.of(states.get(number))
                : Optional.empty();
    }

    @Override
    public int getRowCount() {
        return states.size() <= 1 ? 0 : cellOf(states.size() - 1).row() + 1;
    }

    @Override
    public int getColumnCount() {
        return 3;
    }

    @Override
    public String getColumnName(int column) {
        return column == TURN_COLUMN ? "" : Names.of(column == 1 ? Side.CHO : Side.HAN);
    }

    @Override
    public String getValueAt(int row, int column) {
        return column == TURN_COLUMN
                ? Integer.toString(states.get(0).position().turn() + row)
                : stateAt(row, column).map(MoveRows::describe).orElse("");
    }

    /** When Han starts, the first of Cho's cells stays empty. */
    private int skipped() {
        return states.get(0).sideToMove() == Side.HAN ? 1 : 0;
    }

    private static String describe(GameState after) {
        Move move = after.lastMove();
        Piece piece = move == null || move.isPass() ? null : after.position().pieceAt(move.to());
        if (move == null || piece == null) {
            return Bundle.pass() + (after.inCheck() ? " +" : "");
        }
        return piece.kind().letter() + " " + move.from() + (after.lastCapture() == null ? "–" : "×") + move.to()
                + (after.inCheck() ? "+" : "");
    }
}
