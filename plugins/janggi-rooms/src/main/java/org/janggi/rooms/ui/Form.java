package org.janggi.rooms.ui;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.DefaultCaret;

/** A column of rows and wrapping text, whose height follows from the width that it is given. */
class Form extends JPanel {
    static final String MUTED = "foreground: $Janggi.muted; font: -1";

    private static final int GAP = 6;
    private static final int USUAL_WIDTH = 660;

    Form() {
        super(null);
        setOpaque(false);
    }

    /** Plain text, which is never taken for HTML. */
    static JTextArea prose(String text, String style) {
        JTextArea area = new JTextArea();
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setCursor(null);
        area.setMargin(new Insets(0, 2, 0, 2));
        area.putClientProperty("FlatLaf.style", style);
        return area;
    }

    static JTextField field(String name, String prompt) {
        JTextField field = new JTextField();
        field.setName(name);
        field.putClientProperty("JTextField.placeholderText", prompt);
        field.getAccessibleContext().setAccessibleName(prompt);
        return field;
    }

    static JButton button(String name, String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(name);
        button.addActionListener(event -> action.run());
        return button;
    }

    static JButton primary(JButton button) {
        button.putClientProperty("FlatLaf.styleClass", "primary");
        return button;
    }

    static JPanel row(JComponent wide, JButton button) {
        JPanel row = new JPanel(new BorderLayout(GAP, 0));
        row.setOpaque(false);
        row.add(wide);
        row.add(button, BorderLayout.LINE_END);
        return row;
    }

    @Override
    public Dimension getPreferredSize() {
        int width = getWidth() > 0 ? getWidth() : USUAL_WIDTH;
        return new Dimension(width, arrange(width));
    }

    @Override
    public void doLayout() {
        arrange(getWidth());
    }

    private int arrange(int width) {
        int y = 0;
        for (Component child : getComponents()) {
            if (child.isVisible()) {
                // Text knows its height only once it has a width.
                child.setSize(width, Math.max(1, child.getHeight()));
                child.setBounds(0, y, width, child.getPreferredSize().height);
                y += child.getHeight() + GAP;
            }
        }
        return Math.max(0, y - GAP);
    }
}
