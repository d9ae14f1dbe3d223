package org.janggi.board.setup;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.JViewport;
import javax.swing.Scrollable;
import org.janggi.board.art.Grid;
import org.janggi.board.ui.Stack;
import org.janggi.board.ui.Ui;

/** Centres the form, with the preview beside it where there is room, and scrolls where there is not. */
final class SetupPage extends JPanel implements Scrollable {
    private static final int MARGIN = 14;
    private static final int GAP = 22;
    private static final int FORM_WIDTH = 660;
    private static final int SMALLEST_PREVIEW = 220;
    private static final int LARGEST_PREVIEW = 480;

    private final Component form;
    private final Component preview;

    SetupPage(Component form, Component preview) {
        super(null);
        this.form = form;
        this.preview = preview;
        Ui.styled(this, "background: $Janggi.background");
        add(form);
        add(preview);
    }

    @Override
    public void doLayout() {
        int room = getWidth() - 2 * MARGIN;
        int width = Math.min(FORM_WIDTH, room);
        int height = Stack.heightAt(form, width);
        int spare = room - width - GAP;
        Dimension board =
                spare < SMALLEST_PREVIEW ? new Dimension() : Grid.fit(Math.min(LARGEST_PREVIEW, spare), height);
        int left = (getWidth() - width - (board.width == 0 ? 0 : GAP + board.width)) / 2;
        int top = Math.max(MARGIN, (getHeight() - height) / 2);
        form.setBounds(left, top, width, height);
        preview.setBounds(left + width + GAP, top + (height - board.height) / 2, board.width, board.height);
    }

    @Override
    public Dimension getPreferredSize() {
        int visible = getParent() instanceof JViewport viewport ? viewport.getWidth() : getWidth();
        int width = visible == 0 ? FORM_WIDTH : Math.min(FORM_WIDTH, visible - 2 * MARGIN);
        return new Dimension(width + 2 * MARGIN, Stack.heightAt(form, width) + 2 * MARGIN);
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension(FORM_WIDTH, FORM_WIDTH);
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return 20;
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
        return getParent().getHeight() >= getPreferredSize().height;
    }
}
