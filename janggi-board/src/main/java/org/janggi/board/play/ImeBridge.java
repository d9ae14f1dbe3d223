package org.janggi.board.play;

import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.InputMethodEvent;
import java.awt.event.InputMethodListener;
import java.awt.font.TextHitInfo;
import java.awt.im.InputMethodRequests;
import java.text.AttributedCharacterIterator;
import java.text.AttributedCharacterIterator.Attribute;
import java.text.AttributedString;
import java.text.CharacterIterator;
import org.jspecify.annotations.Nullable;

/** Passes an input method's text to the typed line. Without it, Hangul is composed in a window of its own, or lost. */
final class ImeBridge implements InputMethodListener, InputMethodRequests {
    private final Component board;
    private final TypedLine line;

    ImeBridge(Component board, TypedLine line) {
        this.board = board;
        this.line = line;
    }

    @Override
    public void inputMethodTextChanged(InputMethodEvent event) {
        StringBuilder text = new StringBuilder();
        CharacterIterator letters = event.getText();
        if (letters != null) {
            for (char letter = letters.first(); letter != CharacterIterator.DONE; letter = letters.next()) {
                text.append(letter);
            }
        }
        int committed = event.getCommittedCharacterCount();
        line.compose(text.substring(0, committed).strip(), text.substring(committed));
        event.consume();
    }

    @Override
    public void caretPositionChanged(InputMethodEvent event) {
        event.consume();
    }

    /** Where the input method puts its list of candidates: beside the board, near the typed line. */
    @Override
    public Rectangle getTextLocation(@Nullable TextHitInfo offset) {
        Rectangle place = new Rectangle(board.getWidth(), board.getHeight() / 2, 0, 0);
        if (board.isShowing()) {
            place.translate(board.getLocationOnScreen().x, board.getLocationOnScreen().y);
        }
        return place;
    }

    @Override
    public @Nullable TextHitInfo getLocationOffset(int x, int y) {
        return null;
    }

    @Override
    public int getInsertPositionOffset() {
        return 0;
    }

    @Override
    public AttributedCharacterIterator getCommittedText(int begin, int end, Attribute @Nullable [] attributes) {
        return getSelectedText(attributes);
    }

    @Override
    public int getCommittedTextLength() {
        return 0;
    }

    @Override
    public @Nullable AttributedCharacterIterator cancelLatestCommittedText(Attribute @Nullable [] attributes) {
        return null;
    }

    @Override
    public AttributedCharacterIterator getSelectedText(Attribute @Nullable [] attributes) {
        return new AttributedString("").getIterator();
    }
}
