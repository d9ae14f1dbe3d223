package org.janggi.coach.ui;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/** Parts one below the other at the full width, with a scroll bar if they need more height than there is. */
public final class Scroll extends JScrollPane {
    /** @param title for screen readers */
    public Scroll(String title, JComponent... parts) {
        super(new Column(parts), VERTICAL_SCROLLBAR_AS_NEEDED, HORIZONTAL_SCROLLBAR_NEVER);
        setBorder(BorderFactory.createEmptyBorder());
        setOpaque(false);
        setFocusable(true);
        getViewport().setOpaque(false);
        getAccessibleContext().setAccessibleName(title);
    }

    private static final class Column extends JPanel implements Scrollable {
        private static final int GAP = 4;

        Column(JComponent... parts) {
            super(null);
            setOpaque(false);
            Stream.of(parts).forEach(this::add);
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(
                    0,
                    Stream.of(getComponents())
                                    .mapToInt(part -> part.getPreferredSize().height + GAP)
                                    .sum()
                            - GAP);
        }

        @Override
        public void doLayout() {
            int y = 0;
            for (Component part : getComponents()) {
                part.setBounds(0, y, getWidth(), part.getPreferredSize().height);
                y += part.getHeight() + GAP;
            }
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
