package org.janggi.library.games;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JTable;
import org.janggi.library.store.GameEntry;
import org.janggi.library.ui.Controls;
import org.janggi.library.ui.Styles;

/** The list of games. */
final class GamesTable extends JTable {
    private static final int[] WIDTHS = {140, 135, 135, 95, 155, 100, 100, 70};
    /** In a narrow window the names and the event give way, and the short columns stay whole. */
    private static final int[] MIN_WIDTHS = {95, 50, 50, 90, 50, 96, 96, 64};

    private static final int NARROWEST = 700;

    private final GameRows rows = new GameRows();
    final HeaderSort sort;

    GamesTable(Runnable onSort) {
        sort = new HeaderSort(rows, onSort);
        setModel(rows);
        setRowSorter(sort);
        setUpdateSelectionOnSort(false);
        Controls.asList(this, "games.list", Bundle.games());
        Styles.fitToText(this, () -> {
            for (int column = 0; column < WIDTHS.length; column++) {
                getColumnModel().getColumn(column).setMinWidth(Styles.scaled(MIN_WIDTHS[column]));
                getColumnModel().getColumn(column).setPreferredWidth(Styles.scaled(WIDTHS[column]));
            }
        });
    }

    /** Rather than leave nothing of the names, the list scrolls sideways. */
    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= Styles.scaled(NARROWEST);
    }

    /** The selected game stays selected if it is still listed. After a deletion, the game in its place is. */
    void show(List<GameEntry> games) {
        int row = getSelectedRow();
        int id = row < 0 ? -1 : rows.game(row).id();
        rows.show(games);
        clearSelection();
        if (row >= 0 && !games.isEmpty()) {
            int next = IntStream.range(0, games.size())
                    .filter(place -> games.get(place).id() == id)
                    .findFirst()
                    .orElse(Math.min(row, games.size() - 1));
            setRowSelectionInterval(next, next);
        }
    }

    List<GameEntry> selection() {
        return Arrays.stream(getSelectedRows()).mapToObj(rows::game).toList();
    }
}
