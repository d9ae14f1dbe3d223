package org.janggi.coach.ui;

import java.awt.Component;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;

/** Buttons that share the width, and go on in another row where their words would not fit. */
public final class ButtonRow extends JPanel {
    private static final int GAP = 4;

    public ButtonRow(JButton... buttons) {
        super(null);
        setOpaque(false);
        Stream.of(buttons).forEach(this::add);
        Parts.refitOnResize(this);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, rows().size() * (rowHeight() + GAP) - GAP);
    }

    @Override
    public void doLayout() {
        int y = 0;
        for (List<Component> row : rows()) {
            int extra = Math.floorDiv(getWidth() - widthOf(row), row.size());
            int x = 0;
            for (Component button : row) {
                button.setBounds(x, y, button.getPreferredSize().width + extra, rowHeight());
                x += button.getWidth() + GAP;
            }
            y += rowHeight() + GAP;
        }
    }

    private List<List<Component>> rows() {
        List<Component> all = List.of(getComponents());
        List<List<Component>> rows = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= all.size(); next++) {
            if (next == all.size() || widthOf(all.subList(first, next + 1)) > getWidth()) {
                rows.add(all.subList(first, next));
                first = next;
            }
        }
        return rows;
    }

    private int rowHeight() {
        return getComponent(0).getPreferredSize().height;
    }

    private static int widthOf(List<Component> row) {
        return row.stream()
                        .mapToInt(button -> button.getPreferredSize().width + GAP)
                        .sum()
                - GAP;
    }
}
