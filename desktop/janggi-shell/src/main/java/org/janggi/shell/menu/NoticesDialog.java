package org.janggi.shell.menu;

import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.janggi.ui.controls.Tables;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.dialogs.Dialogs;
import org.openide.util.NbBundle.Messages;
import org.openide.util.RequestProcessor;

/** Shows the file of third-party notices that ships beside the platform's folder. */
@Messages({
    "noticesTitle=Third-party notices",
    "# {0} - path of a file",
    "noticesUnreadable=The notices cannot be read from {0}."
})
final class NoticesDialog {
    private NoticesDialog() {}

    static void open() {
        RequestProcessor.getDefault().execute(() -> {
            String notices = read();
            EventQueue.invokeLater(() -> show(notices));
        });
    }

    private static String read() {
        Path file = Path.of(System.getProperty("netbeans.home")).resolveSibling("THIRD-PARTY-NOTICES.txt");
        try {
            return Files.readString(file);
        } catch (IOException e) {
            return Bundle.noticesUnreadable(file);
        }
    }

    private static void show(String notices) {
        JTextArea text = new JTextArea(notices);
        text.setName("about.notices");
        text.getAccessibleContext().setAccessibleName(Bundle.noticesTitle());
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        Ui.styled(text, "margin: 12,16,12,16");
        Tables.letTabLeave(text);
        JScrollPane pane = Ui.scrollPane(text);
        pane.setPreferredSize(new Dimension(860, 480));
        Dialog dialog = Dialogs.around(pane, Bundle.noticesTitle());
        dialog.setVisible(true);
        dialog.dispose();
    }
}
