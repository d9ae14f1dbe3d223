package org.janggi.branding.window;

import java.awt.Dimension;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.netbeans.swing.tabcontrol.TabDisplayer;
import org.netbeans.swing.tabcontrol.plaf.TabLayoutModel;

/** Sets tabs side by side at their natural widths, and shrinks them all alike when the row is too short. */
record TabLayout(TabDisplayer row, IntUnaryOperator naturalWidth) implements TabLayoutModel {
    @Override
    public int getX(int index) {
        int before = IntStream.range(0, index).map(naturalWidth).sum();
        int total = IntStream.range(0, count()).map(naturalWidth).sum();
        return total > row.getWidth() ? before * row.getWidth() / total : before;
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
