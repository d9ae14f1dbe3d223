package org.janggi.library.explorer;

import java.awt.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;
import javax.swing.table.TableColumnModel;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.text.Notation;
import org.janggi.library.query.Column;
import org.janggi.library.query.Exploration;
import org.janggi.library.query.GameEntry;
import org.janggi.library.query.ResultCounts;
import org.janggi.library.ui.GameRows;
import org.janggi.library.ui.GameText;
import org.janggi.library.ui.ResultBar;
import org.janggi.tactics.formation.Opening;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Tables;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.ScrollingColumn;
import org.openide.util.NbBundle.Messages;

/** What was played in a position: the moves, the games, and the formations of those games. */
@Messages({
    "explorerMoves=Moves played in this position",
    "explorerGames=Games with this position",
    "# {0} - a number",
    "gamesTab=Games ({0})",
    "movesTab=Moves",
    "mirrorsCount=Mirror images count too."
})
final class ExplorationTabs extends JTabbedPane {
    private final ContinuationRows moves = new ContinuationRows();
    private final GameRows games = new GameRows();
    private final JTable moveTable = new JTable(moves);
    private final ScrollingColumn openings = new ScrollingColumn(GameText.title(Column.OPENING), 2);

    /** @param open takes the games listed, and the place of the one chosen */
    ExplorationTabs(Consumer<Move> play, ObjIntConsumer<List<GameEntry>> open) {
        setName("explorer.tabs");
        getAccessibleContext().setAccessibleName(Bundle.explorer());
        setTabLayoutPolicy(SCROLL_TAB_LAYOUT);
        Ui.styled(this, "tabHeight: 26; tabInsets: 4,4,4,4; tabAreaAlignment: fill");
        Tables.asList(moveTable, "explorer.moves", Bundle.explorerMoves());
        moveTable.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        TableColumnModel columns = moveTable.getColumnModel();
        columns.getColumn(0).setPreferredWidth(85);
        columns.getColumn(1).setPreferredWidth(60);
        Ui.fitToText(moveTable, () -> columns.getColumn(1).setMinWidth(Ui.scaled(60)));
        columns.getColumn(ContinuationRows.RESULTS).setPreferredWidth(140);
        columns.getColumn(ContinuationRows.RESULTS).setCellRenderer(barCell());
        Tables.onChoice(moveTable, 1, row -> play.accept(moves.at(row).move()));
        openings.setName("explorer.formations");
        openings.setBorder(BorderFactory.createEmptyBorder(6, 8, 0, 8));
        addTab(Bundle.movesTab(), null, Tables.scrolling(moveTable), Bundle.mirrorsCount());
        addTab(Bundle.gamesTab(0), null, Tables.scrolling(gameTable(open)), Bundle.mirrorsCount());
        addTab(GameText.title(Column.OPENING), null, openings, Bundle.mirrorsCount());
    }

    void show(Exploration found, GameState state, Notation notation) {
        setTitleAt(1, Bundle.gamesTab(found.games().size()));
        moves.show(found.moves(), state, notation);
        games.show(found.games());
        openings.showParts(found.openings().entrySet().stream()
                .sorted(Comparator.comparingInt(opening -> -opening.getValue().games()))
                .flatMap(opening -> openingRow(opening.getKey(), opening.getValue()))
                .toList());
        moveTable.scrollRectToVisible(new Rectangle());
        if (moveTable.hasFocus() && !found.moves().isEmpty()) {
            moveTable.setRowSelectionInterval(0, 0);
        }
    }

    boolean focusMoves() {
        return moveTable.requestFocusInWindow() || requestFocusInWindow();
    }

    private static Stream<JLabel> openingRow(Opening opening, ResultCounts results) {
        return Stream.of(
                new Paragraph(GameText.joined(opening.displayName(), GameText.number(results.games())), ""),
                new ResultBar(ResultBar.SIDES).showing(results, GameText.results(results)));
    }

    private TableCellRenderer barCell() {
        ResultBar bar = new ResultBar(ResultBar.SIDES);
        bar.setOpaque(true);
        return (table, words, selected, focused, row, column) -> {
            bar.setBackground(selected ? table.getSelectionBackground() : table.getBackground());
            bar.setFont(table.getFont().deriveFont(table.getFont().getSize2D() - 2));
            return bar.showing(moves.at(row).results(), String.valueOf(words));
        };
    }

    private JTable gameTable(ObjIntConsumer<List<GameEntry>> open) {
        JTable table = new JTable();
        table.setAutoCreateColumnsFromModel(false);
        table.setModel(games);
        table.addColumn(new TableColumn(0, 200, new GameCell(games), null));
        Tables.asList(table, "explorer.games", Bundle.explorerGames());
        table.setTableHeader(null);
        Ui.fitToText(table, () -> table.setRowHeight(Ui.scaled(42)));
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        Tables.onChoice(table, 2, row -> open.accept(games.games(), row));
        return table;
    }
}
