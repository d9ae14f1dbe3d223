package org.janggi.board.setup;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.ViewportLayout;
import org.janggi.ui.art.Grid;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;

/** Centres the form, with the preview beside it where there is room. In a low window the form scrolls and the footer stays. */
final class SetupPage extends JPanel {
    static final int FORM_GAP = 10;

    private static final int MARGIN = 14;
    private static final int GAP = 22;
    private static final int FOOTER_GAP = 10;
    private static final int FORM_WIDTH = 660;
    private static final int SMALLEST_PREVIEW = 220;
    private static final int LARGEST_PREVIEW = 480;

    private final Component form;
    private final Component heading;
    private final Component footer;
    private final Component preview;
    private final Consumer<Boolean> previewFits;
    private final JScrollPane scrolling;

    /**
     * @param heading the part of the form that is left out where height is short
     * @param previewFits hears before each layout whether there is room for the preview
     */
    SetupPage(Component form, Component heading, Component footer, Component preview, Consumer<Boolean> previewFits) {
        super(null);
        this.previewFits = previewFits;
        this.form = form;
        this.heading = heading;
        this.footer = footer;
        this.preview = preview;
        scrolling =
                new JScrollPane(
                        form, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER) {
                    /** A form that grows moves the footer too. */
                    @Override
                    public boolean isValidateRoot() {
                        return false;
                    }
                };
        scrolling.setBorder(BorderFactory.createEmptyBorder());
        scrolling.setOpaque(false);
        scrolling.getViewport().setOpaque(false);
        scrolling.getViewport().setLayout(new FullWidthViewport());
        scrolling.getVerticalScrollBar().setUnitIncrement(20);
        Ui.styled(this, "background: $Janggi.background");
        add(scrolling);
        add(footer);
        add(preview);
    }

    @Override
    public void doLayout() {
        int room = getWidth() - 2 * MARGIN;
        int width = Math.min(Ui.scaled(FORM_WIDTH), room);
        int spare = room - width - GAP;
        previewFits.accept(spare >= SMALLEST_PREVIEW);
        int footerHeight = footer.isVisible() ? Stack.heightAt(footer, width) : 0;
        int tallest = getHeight() - 2 * MARGIN - FOOTER_GAP - footerHeight;
        int hidden = heading.isVisible() ? 0 : Stack.heightAt(heading, width) + FORM_GAP;
        heading.setVisible(Stack.heightAt(form, width) + hidden <= tallest);
        int formHeight = Math.min(Stack.heightAt(form, width), tallest);
        int height = formHeight + FOOTER_GAP + footerHeight;

        Dimension board =
                spare < SMALLEST_PREVIEW ? new Dimension() : Grid.fit(Math.min(LARGEST_PREVIEW, spare), height);
        int left = (getWidth() - width - (board.width == 0 ? 0 : GAP + board.width)) / 2;
        int top = (getHeight() - height) / 2;
        scrolling.setBounds(left, top, width, formHeight);
        footer.setBounds(left, top + formHeight + FOOTER_GAP, width, footerHeight);
        preview.setBounds(left + width + GAP, top + (height - board.height) / 2, board.width, board.height);
    }

    private static final class FullWidthViewport extends ViewportLayout {
        @Override
        public void layoutContainer(Container viewport) {
            Stack.heightAt(((JViewport) viewport).getView(), viewport.getWidth());
            super.layoutContainer(viewport);
        }
    }
}
