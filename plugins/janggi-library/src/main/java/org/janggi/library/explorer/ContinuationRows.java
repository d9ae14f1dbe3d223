package org.janggi.library.explorer;

import java.text.NumberFormat;
import java.util.List;
import javax.swing.table.AbstractTableModel;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.text.Notation;
import org.janggi.library.store.Exploration;
import org.openide.util.NbBundle.Messages;

/** The moves played in a position, as the rows of a table. */
@Messages({
    "columnMove=Move",
    "columnGames=Games",
    "columnResults=Cho · draw · Han",
    "# {0} - Cho's wins",
    "# {1} - draws",
    "# {2} - Han's wins",
    "# {3} - unfinished games",
    "results=Cho won {0}, drawn {1}, Han won {2}, unfinished {3}"
})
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
        Exploration.Continuation move = at(row);
        return switch (column) {
            case 0 -> names.get(row);
            case RESULTS -> Bundle.results(move.choWins(), move.draws(), move.hanWins(), move.unfinished());
            default -> NumberFormat.getIntegerInstance().format(move.games());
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
