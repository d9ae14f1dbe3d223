package org.janggi.shell.window;

import java.awt.Dimension;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.netbeans.swing.tabcontrol.TabDisplayer;
import org.netbeans.swing.tabcontrol.plaf.TabLayoutModel;

/** Sets tabs side by side at their natural widths, and shrinks them all alike when the row is too short. */
record TabLayout(TabDisplayer row, Supplier<int[]> naturalWidths) implements TabLayoutModel {
    @Override
    public int getX(int index) {
        int[] widths = naturalWidths.get();
        int before = IntStream.range(0, index).map(tab -> widths[tab]).sum();
        int total = IntStream.of(widths).sum();
        int chosen = row.getSelectionModel().getSelectedIndex();
        int whole = chosen < 0 || chosen >= count() ? 0 : widths[chosen];
        if (total <= row.getWidth()) {
            return before;
        }
        if (whole >= row.getWidth()) {
            return before * row.getWidth() / total;
        }
        // The chosen tab stays whole, and the others share what is left.
        int kept = index > chosen ? whole : 0;
        return kept + (before - kept) * (row.getWidth() - whole) / (total - whole);
    }

    @Override
    public int getY(int index) {
        return 0;
    }

    @Override
    public int getW(int index) {
        return index < 0 || index >= count() ? 0 : getX(index + 1) - getX(index);
    }

    @Override
    public int getH(int index) {
        return row.getHeight();
    }

    @Override
    public int indexOfPoint(int x, int y) {
        return IntStream.range(0, count())
                .filter(index -> x >= getX(index) && x < getX(index + 1) && y >= 0 && y < getH(index))
                .findFirst()
                .orElse(-1);
    }

    @Override
    public int dropIndexOfPoint(int x, int y) {
        return IntStream.range(0, count())
                .filter(index -> x < getX(index) + getW(index) / 2)
                .findFirst()
                .orElse(count());
    }

    @Override
    public void setPadding(Dimension padding) {
        // The natural widths include the padding.
    }

    private int count() {
        return row.getModel().size();
    }
}
