package org.janggi.files.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JTextArea;
import org.openide.DialogDisplayer;
import org.openide.NotifyDescriptor;
import org.openide.util.Mutex;
import org.openide.util.NbBundle.Messages;

/** Messages and questions. Call them from any thread: they wait for the player. */
@Messages({"cancel=Cancel", "ok=OK"})
public final class Dialogs {
    private static final int COLUMNS = 36;
    private static final int LONGEST_MESSAGE = 1200;

    private Dialogs() {}

    public static void tell(String title, String message) {
        show(title, message, NotifyDescriptor.WARNING_MESSAGE, List.of(Bundle.ok()));
    }

    /** The answer chosen, or nothing after Cancel. Enter chooses the first. */
    public static Optional<String> ask(String title, String question, List<String> answers) {
        List<String> buttons = new ArrayList<>(answers);
        buttons.add(Bundle.cancel());
        Object chosen = show(title, question, NotifyDescriptor.QUESTION_MESSAGE, buttons);
        return answers.stream().filter(answer -> answer.equals(chosen)).findFirst();
    }

    private static Object show(String title, String message, int kind, List<String> buttons) {
        return Mutex.EVENT.readAccess((Mutex.Action<Object>) () -> {
            JTextArea text = Plain.paragraph("");
            text.setName("files.message");
            text.setText(message.length() > LONGEST_MESSAGE ? message.substring(0, LONGEST_MESSAGE) + "…" : message);
            text.getAccessibleContext().setAccessibleName(title);
            text.setColumns(COLUMNS);
            // A text area knows how many lines it needs only once it has a width.
            text.setSize(text.getPreferredSize());
            return DialogDisplayer.getDefault()
                    .notify(new NotifyDescriptor(
                            text, title, NotifyDescriptor.DEFAULT_OPTION, kind, buttons.toArray(), buttons.get(0)));
        });
    }
}
