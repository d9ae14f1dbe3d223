package org.janggi.shell.window;

import java.awt.Dialog;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.openide.DialogDescriptor;
import org.openide.DialogDisplayer;

/** A modal dialog that asks nothing. */
public final class CloseOnlyDialog {
    private CloseOnlyDialog() {}

    /** @param extras buttons on the other side, which leave the dialog open */
    public static Dialog around(JComponent content, String title, JButton... extras) {
        Object[] buttons = {Bundle.close()};
        DialogDescriptor descriptor = new DialogDescriptor(
                content, title, true, buttons, buttons[0], DialogDescriptor.DEFAULT_ALIGN, null, null);
        descriptor.setAdditionalOptions(extras);
        descriptor.setClosingOptions(buttons);
        return DialogDisplayer.getDefault().createDialog(descriptor);
    }
}
