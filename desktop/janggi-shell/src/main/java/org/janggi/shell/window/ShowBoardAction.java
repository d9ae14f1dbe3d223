package org.janggi.shell.window;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import org.janggi.ui.windows.Windows;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

/** Gives the keyboard back to the board. */
@ActionID(category = "Window", id = "org.janggi.shell.window.ShowBoardAction")
@ActionRegistration(displayName = "#showBoard")
@ActionReference(path = "Shortcuts", name = "ESCAPE")
@Messages("showBoard=Show the board")
public final class ShowBoardAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        Windows.activate(Windows.BOARD);
    }
}
