package org.janggi.rooms.ui;

import java.awt.BorderLayout;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;

/** A column of fields with their buttons, and the words that explain them. */
class Form extends JPanel {
    static final String MUTED = "foreground: $Janggi.muted; font: -1";
    private static final int GAP = 6;

    Form() {
        super(new Stack(GAP));
        setOpaque(false);
    }

    static JTextField field(String name, String prompt) {
        JTextField field = Ui.named(new JTextField(), name);
        field.putClientProperty("JTextField.placeholderText", prompt);
        field.getAccessibleContext().setAccessibleName(prompt);
        return field;
    }

    static JPanel row(JTextField field, JButton button) {
        JPanel row = Ui.panel(new BorderLayout(GAP, 0), field);
        row.add(button, BorderLayout.LINE_END);
        return row;
    }
}
