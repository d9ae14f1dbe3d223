package org.janggi.library.games;

import javax.swing.BorderFactory;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.janggi.library.ui.Controls;
import org.openide.DialogDisplayer;
import org.openide.NotifyDescriptor;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** Brings windows and messages before the player. */
final class Windows {
    private Windows() {}

    static void activate(String id) {
        TopComponent window = WindowManager.getDefault().findTopComponent(id);
        if (window != null) {
            window.open();
            window.requestActive();
        }
    }

    static void tell(String title, String text, int kind) {
        JTextArea words = Controls.paragraph("foreground: $Janggi.text");
        words.setName("games.message");
        words.getAccessibleContext().setAccessibleName(title);
        words.setFocusable(true);
        words.setText(text);
        words.setCaretPosition(0);
        words.setColumns(48);
        words.setRows((int) Math.min(16, 1 + text.lines().count() + text.length() / 70));
        JScrollPane pane = new JScrollPane(words);
        pane.setBorder(BorderFactory.createEmptyBorder());
        NotifyDescriptor message = new NotifyDescriptor.Message(pane, kind);
        message.setTitle(title);
        DialogDisplayer.getDefault().notifyLater(message);
    }
}
