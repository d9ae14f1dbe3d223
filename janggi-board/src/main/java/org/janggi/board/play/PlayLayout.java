package org.janggi.board.play;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import org.janggi.board.cards.PlayerCard;
import org.janggi.ui.art.Grid;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;

/** The board as large as it can be, the cards in a column beside it, and the tool bar below. */
record PlayLayout(Component board, Component overlay, Component status, Component toolBar, Component caption) {
    private static final int MARGIN = 12;
    private static final int GAP = 8;
    private static final int USUAL_COLUMN = 256;
    private static final int NARROWEST_COLUMN = 224;
    private static final int WIDEST_COLUMN = 300;
    /** Over a narrower board, the result covers the cards too. */
    private static final int NARROWEST_RESULT = 340;

    private static final int ROOMY_HEIGHT = 580;

    /** Enough for the counter and a few lines, so that the counter stays still as messages come and go. */
    private static final int USUAL_STATUS_HEIGHT = 130;

    void arrange(Dimension size, PlayerCard topCard, PlayerCard bottomCard) {
        topCard.setCompact(size.height < Ui.scaled(ROOMY_HEIGHT));
        bottomCard.setCompact(size.height < Ui.scaled(ROOMY_HEIGHT));
        int width = size.width - 2 * MARGIN;
        int barHeight = Stack.heightAt(toolBar, width);
        int aboveBar = size.height - 2 * MARGIN - barHeight - GAP;
        int column = columnWithin(width, Grid.fit(width, aboveBar).width);
        Dimension fitted = Grid.fit(width - column - GAP, aboveBar);
        int cardsHeight = Stack.heightAt(topCard, column) + Stack.heightAt(bottomCard, column);
        int height = Math.max(fitted.height, Math.min(aboveBar, cardsHeight + Ui.scaled(260)));
        int left = MARGIN + (width - fitted.width - GAP - column) / 2;
        int top = (size.height - height - GAP - barHeight) / 2;

        board.setBounds(left, top + (height - fitted.height) / 2, fitted.width, fitted.height);
        boolean holdsResult = fitted.width >= Ui.scaled(NARROWEST_RESULT);
        overlay.setBounds(left, top, holdsResult ? fitted.width : fitted.width + GAP + column, height);
        Rectangle side =
                new Rectangle(left + fitted.width + GAP, top - PlayerCard.GLOW, column, height + 2 * PlayerCard.GLOW);
        arrangeColumn(side, topCard, bottomCard);

        int barWidth = toolBar.getPreferredSize().width;
        int barLeft = Math.max(MARGIN, Math.min(left, size.width - MARGIN - barWidth));
        toolBar.setBounds(barLeft, top + height + GAP, barWidth, barHeight);
        int captionRight = side.x + side.width - PlayerCard.GLOW;
        int captionWidth = caption.getPreferredSize().width;
        if (captionRight - captionWidth > barLeft + barWidth + GAP) {
            caption.setBounds(captionRight - captionWidth, top + height + GAP, captionWidth, barHeight);
        } else {
            placeCaptionUnderStatus();
        }
    }

    /** In a narrow window the cards give way before the board does. */
    private static int columnWithin(int width, int fullBoard) {
        int usual = Math.max(Ui.scaled(USUAL_COLUMN), Math.min(Ui.scaled(WIDEST_COLUMN), width / 4));
        return Math.max(Ui.scaled(NARROWEST_COLUMN), Math.min(usual, width - GAP - fullBoard));
    }

    /** Where the tool bar leaves it no room. A long message comes first. */
    private void placeCaptionUnderStatus() {
        Rectangle room = status.getBounds();
        Dimension wanted = caption.getPreferredSize();
        int width = Math.min(wanted.width, room.width);
        int height = room.height - Stack.heightAt(status, room.width) >= wanted.height ? wanted.height : 0;
        status.setSize(room.width, room.height - height);
        caption.setBounds(room.x + (room.width - width) / 2, room.y + room.height - height, width, height);
    }

    private void arrangeColumn(Rectangle side, Component topCard, Component bottomCard) {
        int topHeight = Stack.heightAt(topCard, side.width);
        int bottomHeight = Stack.heightAt(bottomCard, side.width);
        topCard.setBounds(side.x, side.y, side.width, topHeight);
        bottomCard.setBounds(side.x, side.y + side.height - bottomHeight, side.width, bottomHeight);
        int room = Math.max(0, side.height - topHeight - bottomHeight);
        int wanted = Math.max(Ui.scaled(USUAL_STATUS_HEIGHT), Stack.heightAt(status, side.width));
        int above = Math.max(0, Math.min((room - Ui.scaled(USUAL_STATUS_HEIGHT)) / 2, room - wanted));
        status.setBounds(side.x, side.y + topHeight + above, side.width, room - above);
    }
}
