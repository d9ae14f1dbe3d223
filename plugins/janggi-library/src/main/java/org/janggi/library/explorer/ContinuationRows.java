package org.janggi.library.explorer;

import java.util.List;
import javax.swing.table.AbstractTableModel;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.text.Notation;
import org.janggi.library.query.Exploration;
import org.janggi.library.ui.GameText;
import org.openide.util.NbBundle.Messages;

/** The moves played in a position, as the rows of a table. */
@Messages({"columnMove=Move", "columnGames=Games", "columnResults=Cho · draw · Han"})
final class ContinuationRows extends AbstractTableModel {
    static final int RESULTS = 2;

    private List<Exploration.Continuation> moves = List.of();
    private List<String> names = List.of();

    void show(List<Exploration.Continuation> others, GameState state, Notation notation) {
        moves = others;
        names = others.stream()
                .map(played -> name(played.move(), state, notation))
                .toList();
        fireTableDataChanged();
    }

    Exploration.Continuation at(int row) {
        return moves.get(row);
    }

    @Override
    public int getRowCount() {
        return moves.size();
    }

    @Override
    public int getColumnCount() {
        return RESULTS + 1;
    }

    @Override
    public String getColumnName(int column) {
        return List.of(Bundle.columnMove(), Bundle.columnGames(), Bundle.columnResults())
                .get(column);
    }

    @Override
    public String getValueAt(int row, int column) {
        return switch (column) {
            case 0 -> names.get(row);
            case RESULTS -> GameText.results(at(row).results());
            default -> GameText.number(at(row).results().games());
        };
    }

    private static String name(Move move, GameState state, Notation notation) {
        if (state.refusal(move).isEmpty()) {
            return notation.format(state.play(move));
        }
        // The game on the board may be over, or under rules that forbid a move played elsewhere.
        GameState free = GameState.start(RuleSet.FREE, state.position());
        return free.refusal(move).isEmpty() ? notation.format(free.play(move)) : move.toString();
    }
}
