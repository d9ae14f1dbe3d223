package org.janggi.files.open;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.datatransfer.Transferable;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.awt.event.KeyEvent;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.swing.JList;
import javax.swing.JTable;
import org.janggi.ui.dialogs.Dialogs;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.util.RequestProcessor;

/** Opens what the clipboard holds. A text field keeps the shortcut for itself. */
@ActionID(category = "File", id = "org.janggi.files.PasteAction")
@ActionRegistration(displayName = "#paste")
@ActionReferences({
    @ActionReference(path = "Menu/File", position = 300),
    @ActionReference(path = "Shortcuts", name = "D-V")
})
@Messages({
    "paste=&Paste game or position",
    "pasteTitle=Paste",
    "nothingToPaste=The clipboard holds no record, position or file."
})
public final class PasteAction implements ActionListener {
    private static final Logger LOG = Logger.getLogger(PasteAction.class.getName());

    @Override
    public void actionPerformed(ActionEvent event) {
        paste();
    }

    /** Swing's lists and tables take the shortcut too, only to do nothing with it. */
    static boolean pasteInList(KeyEvent event) {
        Component source = event.getComponent();
        boolean wanted = event.getID() == KeyEvent.KEY_PRESSED
                && event.getKeyCode() == KeyEvent.VK_V
                && event.getModifiersEx() == Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()
                && (source instanceof JList || source instanceof JTable)
                && !(KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow() instanceof Dialog);
        if (wanted) {
            paste();
        }
        return wanted;
    }

    private static void paste() {
        // The clipboard's owner is another program, which may be slow to answer.
        RequestProcessor.getDefault().execute(() -> {
            if (!openClipboard()) {
                Dialogs.warn(Bundle.pasteTitle(), Bundle.nothingToPaste());
            }
        });
    }

    private static boolean openClipboard() {
        try {
            Transferable content =
                    Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null);
            return content != null
                    && Transfers.open(content, Lookup.getDefault().lookup(Opener.class));
        } catch (IllegalStateException e) {
            LOG.log(Level.FINE, "The clipboard is in use", e);
            return false;
        }
    }
}
