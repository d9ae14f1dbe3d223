package org.janggi.board.play;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import org.janggi.board.art.Grid;
import org.janggi.board.cards.PlayerCard;
import org.janggi.board.ui.Stack;

/** The board as large as it can be, the cards in a column beside it, and the tool bar below. */
record PlayLayout(Component board, Component overlay, Component status, Component toolBar, Component caption) {
    private static final int MARGIN = 12;
    private static final int GAP = 8;
    private static final int NARROWEST_COLUMN = 236;
    private static final int WIDEST_COLUMN = 300;
    private static final int ROOMY_HEIGHT = 580;

    /** Enough for the counter and a few lines, so that the counter stays still as messages come and go. */
    private static final int USUAL_STATUS_HEIGHT = 130;

    void arrange(Dimension size, PlayerCard topCard, PlayerCard bottomCard) {
        topCard.setCompact(size.height < ROOMY_HEIGHT);
        bottomCard.setCompact(size.height < ROOMY_HEIGHT);
        int width = size.width - 2 * MARGIN;
        int column = Math.max(NARROWEST_COLUMN, Math.min(WIDEST_COLUMN, width / 4));
        int barHeight = Stack.heightAt(toolBar, width);
        Dimension fitted = Grid.fit(width - column - GAP, size.height - 2 * MARGIN - barHeight - GAP);
        int cardsHeight = Stack.heightAt(topCard, column) + Stack.heightAt(bottomCard, column);
        int height = Math.max(fitted.height, Math.min(size.height - 2 * MARGIN - barHeight - GAP, cardsHeight + 260));
        int left = MARGIN + (width - fitted.width - GAP - column) / 2;
        int top = (size.height - height - GAP - barHeight) / 2;

        board.setBounds(left, top + (height - fitted.height) / 2, fitted.width, fitted.height);
        overlay.setBounds(left, top, fitted.width, height);
        Rectangle side =
                new Rectangle(left + fitted.width + GAP, top - PlayerCard.GLOW, column, height + 2 * PlayerCard.GLOW);
        arrangeColumn(side, topCard, bottomCard);

        int barWidth = toolBar.getPreferredSize().width;
        int barLeft = Math.max(MARGIN, Math.min(left, size.width - MARGIN - barWidth));
        toolBar.setBounds(barLeft, top + height + GAP, barWidth, barHeight);
        int captionRight = side.x + side.width - PlayerCard.GLOW;
        int captionWidth = caption.getPreferredSize().width;
        boolean captionFits = captionRight - captionWidth > barLeft + barWidth + GAP;
        caption.setBounds(captionRight - captionWidth, top + height + GAP, captionFits ? captionWidth : 0, barHeight);
    }

    private void arrangeColumn(Rectangle side, Component topCard, Component bottomCard) {
        int topHeight = Stack.heightAt(topCard, side.width);
        int bottomHeight = Stack.heightAt(bottomCard, side.width);
        topCard.setBounds(side.x, side.y, side.width, topHeight);
        bottomCard.setBounds(side.x, side.y + side.height - bottomHeight, side.width, bottomHeight);
        int room = Math.max(0, side.height - topHeight - bottomHeight);
        int wanted = Math.max(USUAL_STATUS_HEIGHT, Stack.heightAt(status, side.width));
        int above = Math.max(0, Math.min((room - USUAL_STATUS_HEIGHT) / 2, room - wanted));
        status.setBounds(side.x, side.y + topHeight + above, side.width, room - above);
    }
}
