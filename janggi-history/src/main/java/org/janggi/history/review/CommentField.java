package org.janggi.history.review;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.JTextArea;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.PlainDocument;
import org.janggi.ui.controls.Tables;

/** Edits a move's comments as one text, and reports each change. */
final class CommentField extends JTextArea implements DocumentListener {
    /** In characters: even in Hangul this stays within what a record may hold. */
    private static final int MAX_LENGTH = 300_000;

    private final Consumer<List<String>> edited;
    private boolean busy;

    CommentField(String description, Consumer<List<String>> edited) {
        this.edited = edited;
        setDocument(new PlainDocument() {
            @Override
            public void insertString(int offset, String text, AttributeSet attributes) throws BadLocationException {
                if (!busy && getLength() + text.length() > MAX_LENGTH) {
                    throw new BadLocationException("Too long for a comment", offset);
                }
                super.insertString(offset, text, attributes);
            }
        });
        setLineWrap(true);
        setWrapStyleWord(true);
        Tables.letTabLeave(this);
        putClientProperty("FlatLaf.style", "background: $Janggi.card; margin: 5,7,5,7");
        getAccessibleContext().setAccessibleName(description);
        getDocument().addDocumentListener(this);
    }

    void showComments(List<String> comments) {
        if (!busy && !comments.equals(typed())) {
            busy = true;
            setText(String.join("\n", comments));
            setCaretPosition(0);
            busy = false;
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
        if (!busy) {
            busy = true;
            edited.accept(typed());
            busy = false;
        }
    }

    private List<String> typed() {
        return getText().isBlank() ? List.of() : List.of(getText().strip());
    }
}
