package org.janggi.board.ui;

import org.openide.DialogDisplayer;
import org.openide.NotifyDescriptor;

/** Questions and complaints. A text must not begin with a player's words, or the platform may take it for HTML. */
public final class Dialogs {
    private Dialogs() {}

    /** Asks before something that is hard to take back. Enter and Esc both say no. */
    public static boolean confirm(String title, String question, String yes, String no) {
        NotifyDescriptor asked = new NotifyDescriptor(
                question,
                title,
                NotifyDescriptor.DEFAULT_OPTION,
                NotifyDescriptor.QUESTION_MESSAGE,
                // The first button has the keyboard.
                new Object[] {no, yes},
                no);
        return yes.equals(DialogDisplayer.getDefault().notify(asked));
    }

    public static void complain(String text) {
        DialogDisplayer.getDefault().notifyLater(new NotifyDescriptor.Message(text, NotifyDescriptor.ERROR_MESSAGE));
    }
}
