package org.janggi.shell.menu;

import java.awt.Dialog;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import javax.swing.JButton;
import org.janggi.ui.dialogs.Dialogs;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.awt.Mnemonics;
import org.openide.modules.Modules;
import org.openide.util.NbBundle.Messages;

/** Opens the About box. Its id is the one that the application menu of macOS looks for. */
@ActionID(category = "Help", id = "org.netbeans.core.actions.AboutAction")
@ActionRegistration(displayName = "#about")
@ActionReference(path = "Menu/Help", position = 9000, separatorBefore = 8990)
@Messages({"about=&About Janggi", "aboutTitle=About Janggi", "notices=Third-party &notices…"})
public final class AboutAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        String version = Modules.getDefault().ownerOf(AboutAction.class).getImplementationVersion();
        JButton notices = new JButton();
        Mnemonics.setLocalizedText(notices, Bundle.notices());
        notices.addActionListener(click -> NoticesDialog.open());
        Dialog dialog = Dialogs.around(new AboutPanel(version), Bundle.aboutTitle(), notices);
        dialog.setResizable(false);
        dialog.setVisible(true);
        dialog.dispose();
    }
}
