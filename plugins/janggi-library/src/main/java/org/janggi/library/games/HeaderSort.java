package org.janggi.library.games;

import java.util.List;
import javax.swing.RowSorter;
import javax.swing.SortOrder;
import org.janggi.library.query.Column;
import org.janggi.library.ui.GameRows;
import org.jspecify.annotations.Nullable;

/** The order that the table's header shows and changes. The rows arrive sorted, so none is moved here. */
final class HeaderSort extends RowSorter<GameRows> {
    private final GameRows rows;
    private final Runnable onChange;
    private Column column = Column.DATE;
    private boolean descending = true;

    HeaderSort(GameRows rows, Runnable onChange) {
        this.rows = rows;
        this.onChange = onChange;
    }

    Column column() {
        return column;
    }

    boolean isDescending() {
        return descending;
    }

    @Override
    public void toggleSortOrder(int index) {
        Column chosen = GameRows.COLUMNS.get(index);
        boolean reversed = chosen == column ? !descending : chosen == Column.DATE;
        setSortKeys(List.of(new SortKey(index, reversed ? SortOrder.DESCENDING : SortOrder.ASCENDING)));
    }

    @Override
    public void setSortKeys(@Nullable List<? extends SortKey> keys) {
        if (keys != null && !keys.isEmpty()) {
            column = GameRows.COLUMNS.get(keys.get(0).getColumn());
            descending = keys.get(0).getSortOrder() == SortOrder.DESCENDING;
            fireSortOrderChanged();
            onChange.run();
        }
    }

    @Override
    public List<SortKey> getSortKeys() {
        return List.of(
                new SortKey(GameRows.COLUMNS.indexOf(column), descending ? SortOrder.DESCENDING : SortOrder.ASCENDING));
    }

    @Override
    public GameRows getModel() {
        return rows;
    }

    @Override
    public int convertRowIndexToModel(int row) {
        return row;
    }

    @Override
    public int convertRowIndexToView(int row) {
        return row;
    }

    @Override
    public int getViewRowCount() {
        return rows.getRowCount();
    }

    @Override
    public int getModelRowCount() {
        return rows.getRowCount();
    }

    @Override
    public void modelStructureChanged() {}

    @Override
    public void allRowsChanged() {}

    @Override
    public void rowsInserted(int first, int last) {}

    @Override
    public void rowsDeleted(int first, int last) {}

    @Override
    public void rowsUpdated(int first, int last) {}

    @Override
    public void rowsUpdated(int first, int last, int index) {}
}
