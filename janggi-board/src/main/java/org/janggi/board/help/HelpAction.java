package org.janggi.board.help;

import java.awt.Frame;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import javax.swing.JDialog;
import org.janggi.ui.controls.Ui;
import org.jspecify.annotations.Nullable;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.WindowManager;

/** Opens the help in a window of its own, so that it can stay open beside a game. */
@ActionID(category = "Help", id = "org.janggi.board.HelpAction")
@ActionRegistration(displayName = "#howToPlay")
@ActionReferences({
    @ActionReference(path = "Menu/Help", position = 100),
    @ActionReference(path = "Shortcuts", name = "F1")
})
@Messages({"howToPlay=How to play", "helpTitle=Help"})
public final class HelpAction implements ActionListener {
    private @Nullable JDialog window;

    @Override
    public void actionPerformed(ActionEvent event) {
        if (window == null) {
            window = createWindow(WindowManager.getDefault().getMainWindow());
        }
        window.setVisible(true);
    }

    private static JDialog createWindow(Frame owner) {
        JDialog dialog = new JDialog(owner, Bundle.helpTitle());
        dialog.add(new HelpPanel());
        Ui.bind(dialog.getRootPane(), "ESCAPE", () -> dialog.setVisible(false));
        dialog.setSize(Math.min(Ui.scaled(900), owner.getWidth()), Math.min(Ui.scaled(680), owner.getHeight() - 60));
        dialog.setLocationRelativeTo(owner);
        return dialog;
    }
}
