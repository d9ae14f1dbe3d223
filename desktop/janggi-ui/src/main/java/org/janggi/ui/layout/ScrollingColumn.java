package org.janggi.ui.layout;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.Collection;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/** Parts one below the other at the full width, with a scroll bar if they need more height than there is. */
public final class ScrollingColumn extends JScrollPane {
    private final JPanel column;

    /** @param title for screen readers */
    public ScrollingColumn(String title, int gap, Component... parts) {
        super(VERTICAL_SCROLLBAR_AS_NEEDED, HORIZONTAL_SCROLLBAR_NEVER);
        column = new FullWidthPanel(gap);
        setViewportView(column);
        setBorder(BorderFactory.createEmptyBorder());
        setOpaque(false);
        getViewport().setOpaque(false);
        getAccessibleContext().setAccessibleName(title);
        showParts(List.of(parts));
    }

    public void showParts(Collection<? extends Component> parts) {
        column.removeAll();
        parts.forEach(column::add);
        column.revalidate();
        repaint();
    }

    private static final class FullWidthPanel extends JPanel implements Scrollable {
        FullWidthPanel(int gap) {
            super(new Stack(gap));
            setOpaque(false);
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return getFont().getSize();
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return false;
        }
    }
}
