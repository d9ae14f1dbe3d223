package org.janggi.manager.ui;

import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.Collection;
import javax.swing.JPanel;
import javax.swing.Scrollable;

/** Stacks cards from the top, as wide as the scroll pane around them. */
final class CardColumn extends JPanel implements Scrollable {
    CardColumn() {
        super(new GridBagLayout());
    }

    void showCards(Collection<PluginCard> cards) {
        removeAll();
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets = new Insets(0, 0, 8, 0);
        for (PluginCard card : cards) {
            add(card, place);
        }
        revalidate();
        repaint();
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension(42 * Texts.em(), 25 * Texts.em());
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return Texts.em();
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
