package org.janggi.branding.menu;

import java.awt.Dialog;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import org.openide.DialogDescriptor;
import org.openide.DialogDisplayer;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.modules.Modules;
import org.openide.util.NbBundle.Messages;

/** Opens the About box. Its id is the one that the application menu of macOS looks for. */
@ActionID(category = "Help", id = "org.netbeans.core.actions.AboutAction")
@ActionRegistration(displayName = "#about")
@ActionReference(path = "Menu/Help", position = 9000, separatorBefore = 8990)
@Messages({"about=&About Janggi", "aboutTitle=About Janggi", "close=Close"})
public final class AboutAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        String version = Modules.getDefault().ownerOf(AboutAction.class).getImplementationVersion();
        Object[] buttons = {Bundle.close()};
        DialogDescriptor about = new DialogDescriptor(
                new AboutPanel(version),
                Bundle.aboutTitle(),
                true,
                buttons,
                buttons[0],
                DialogDescriptor.DEFAULT_ALIGN,
                null,
                null);
        Dialog dialog = DialogDisplayer.getDefault().createDialog(about);
        dialog.setResizable(false);
        dialog.setVisible(true);
        dialog.dispose();
    }
}
