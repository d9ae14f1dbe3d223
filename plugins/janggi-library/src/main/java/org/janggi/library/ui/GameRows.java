package org.janggi.library.ui;

import java.util.List;
import javax.swing.table.AbstractTableModel;
import org.janggi.library.query.Column;
import org.janggi.library.query.GameEntry;

/** Games as the rows of a table. */
public final class GameRows extends AbstractTableModel {
    public static final List<Column> COLUMNS = List.of(Column.values());

    private List<GameEntry> games = List.of();

    public void show(List<GameEntry> others) {
        games = others;
        fireTableDataChanged();
    }

    public List<GameEntry> games() {
        return games;
    }

    @Override
    public int getRowCount() {
        return games.size();
    }

    @Override
    public int getColumnCount() {
        return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
        return GameText.title(COLUMNS.get(column));
    }

    @Override
    public String getValueAt(int row, int column) {
        return GameText.of(games.get(row).details(), COLUMNS.get(column));
    }
}
