package org.janggi.history.review;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.function.UnaryOperator;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.janggi.engine.game.Notes;
import org.janggi.engine.session.Snapshot;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.windows.SessionWindow;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/** The marks and comments of the move on view. */
@TopComponent.Description(preferredID = "Notes", persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "coach", openAtStartup = false, position = 300)
@TopComponent.OpenActionRegistration(displayName = "#notes", preferredID = "Notes")
@ActionID(category = "Window", id = "org.janggi.history.NotesWindow")
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 550),
    @ActionReference(path = "Shortcuts", name = "D-8")
})
@Messages({
    "notes=Notes",
    "onMove=Comment on this move",
    "aboutMove=On this move",
    "aboutGame=On the game",
    "beforeMove=Comment before this move",
    "afterTheGame=Notes are written in a review",
    "detailsButton=Details…"
})
public final class NotesWindow extends SessionWindow {
    private final JLabel heading = Ui.label("", "foreground: $Janggi.muted; font: -1");
    private final MarkButtons marks = new MarkButtons(glyphs -> annotate(notes -> notes.withGlyphs(glyphs)));
    private final CommentField comment =
            new CommentField(Bundle.onMove(), text -> annotate(notes -> notes.withComments(text)));
    private final CommentField leadIn =
            new CommentField(Bundle.beforeMove(), text -> annotate(notes -> notes.withLeadIn(text)));
    private final JScrollPane leadInPane = Ui.scrollPane(leadIn);
    private final JPanel fields = new JPanel(new GridLayout(0, 1, 0, 4));
    private final JButton details = new JButton(Bundle.detailsButton());

    public NotesWindow() {
        setName(Bundle.notes());
        setBorder(BorderFactory.createEmptyBorder(6, 10, 8, 10));
        comment.setName("notes.comment");
        Ui.styled(details, "margin: 2,8,2,8; font: -1");
        details.addActionListener(event -> DetailsForm.edit(session));
        JPanel top = new JPanel(new BorderLayout(6, 0));
        top.setBorder(BorderFactory.createEmptyBorder(0, 0, 5, 0));
        top.add(heading);
        top.add(details, BorderLayout.EAST);
        marks.setBorder(BorderFactory.createEmptyBorder(6, 0, 0, 0));
        fields.add(Ui.scrollPane(comment));
        add(top, BorderLayout.NORTH);
        add(fields);
        add(marks, BorderLayout.SOUTH);
    }

    @Override
    protected void show(Snapshot snapshot) {
        Notes notes = notesAt(snapshot);
        boolean editable = snapshot.study().isPresent();
        boolean onMove = snapshot.cursor().depth() > 0;
        heading.setText(!editable ? Bundle.afterTheGame() : onMove ? Bundle.aboutMove() : Bundle.aboutGame());
        details.setVisible(editable);
        marks.show(notes.glyphs(), editable && onMove);
        comment.setEnabled(editable);
        comment.showComments(notes.comments());
        leadIn.showComments(notes.leadIn());
        showLeadIn(!notes.leadIn().isEmpty() || (editable && leadIn.hasFocus()));
    }

    @Override
    public boolean requestFocusInWindow() {
        // A disabled field would take the focus and never pass it on.
        return (comment.isEnabled() ? comment : heading).requestFocusInWindow();
    }

    private void showLeadIn(boolean wanted) {
        if (wanted != fields.isAncestorOf(leadInPane)) {
            if (wanted) {
                fields.add(leadInPane, 0);
            } else {
                fields.remove(leadInPane);
            }
            fields.revalidate();
        }
    }

    private void annotate(UnaryOperator<Notes> change) {
        session.annotate(change.apply(notesAt(session.snapshot())));
    }

    /** None in an exercise, where they could give the answer away. */
    private static Notes notesAt(Snapshot snapshot) {
        return snapshot.exercise().isPresent()
                ? Notes.NONE
                : snapshot.game().nodeAt(snapshot.cursor()).notes();
    }
}
