package org.janggi.board.result;

import java.awt.Desktop;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.board.ui.Paragraph;
import org.janggi.board.ui.Stack;
import org.janggi.board.ui.Ui;
import org.janggi.board.ui.WrapLayout;
import org.openide.util.NbBundle.Messages;
import org.openide.util.RequestProcessor;

/** Copies a text, says so, and offers it to the mail program where there is one. */
@Messages({
    "copied=Result copied to the clipboard",
    "clipboardBusy=Another program is using the clipboard. Try again",
    "sendByMail=Send by mail…",
    "mailFailed=No mail program opened. The result is on the clipboard"
})
final class SharePanel extends JPanel {
    /** Asking the desktop can take seconds. */
    private static final RequestProcessor DESKTOP = new RequestProcessor("Janggi mail");

    private final Paragraph notice =
            Ui.named(new Paragraph("", SwingConstants.CENTER, "foreground: $Janggi.accentText"), "result.shared");
    private final JButton mail = Ui.button(Bundle.sendByMail(), this::sendByMail);
    private String text = "";

    SharePanel() {
        super(new Stack(6));
        setOpaque(false);
        add(notice);
        add(Ui.panel(new WrapLayout(0, 0.5), mail));
        reset();
    }

    void reset() {
        notice.setText("");
        mail.setVisible(false);
    }

    void share(String shared) {
        text = shared;
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            notice.setText(Bundle.copied());
        } catch (IllegalStateException busy) {
            notice.setText(Bundle.clipboardBusy());
        }
        DESKTOP.execute(() -> {
            boolean canMail =
                    Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.MAIL);
            EventQueue.invokeLater(
                    () -> mail.setVisible(canMail && !notice.getText().isEmpty()));
        });
    }

    private void sendByMail() {
        String body = text;
        DESKTOP.execute(() -> {
            try {
                Desktop.getDesktop().mail(ResultText.mailTo(body));
            } catch (IOException | UnsupportedOperationException noProgram) {
                EventQueue.invokeLater(() -> notice.setText(Bundle.mailFailed()));
            }
        });
    }
}
