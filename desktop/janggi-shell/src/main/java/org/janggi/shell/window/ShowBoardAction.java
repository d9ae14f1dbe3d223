package org.janggi.shell.window;

import java.awt.event.ActionListener;

import org.janggi.ui.windows.Windows;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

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
