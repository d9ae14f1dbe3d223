package org.janggi.board.setup;

import java.util.function.Consumer;
import javax.swing.JTextField;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.PlainDocument;

/** A player's optional name. It reports each edit, and takes no more than fits on a card and in a file name. */
final class NameField extends JTextField implements DocumentListener {
    private static final int MAX_LENGTH = 40;

    private final Consumer<String> edited;
    private boolean reporting = true;

    NameField(String prompt, Consumer<String> edited) {
        this.edited = edited;
        setDocument(new ShortDocument());
        putClientProperty("JTextField.placeholderText", prompt);
        getAccessibleContext().setAccessibleName(prompt);
        getDocument().addDocumentListener(this);
    }

    void showName(String name) {
        if (!name.equals(getText())) {
            reporting = false;
            setText(name);
            reporting = true;
        }
    }

    @Override
    public void insertUpdate(DocumentEvent event) {
        changedUpdate(event);
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
        changedUpdate(event);
    }

    @Override
    public void changedUpdate(DocumentEvent event) {
        if (reporting) {
            edited.accept(getText());
        }
    }

    private static final class ShortDocument extends PlainDocument {
        @Override
        public void insertString(int offset, String text, AttributeSet attributes) throws BadLocationException {
            int room = Math.max(0, MAX_LENGTH - getLength());
            int[] kept = text.codePoints()
                    .limit(room)
                    .map(c -> Character.isISOControl(c) ? ' ' : c)
                    .toArray();
            super.insertString(offset, new String(kept, 0, kept.length), attributes);
        }
    }
}
