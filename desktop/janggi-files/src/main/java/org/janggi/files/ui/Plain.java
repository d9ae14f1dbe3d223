package org.janggi.files.ui;

import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;

/** Components for any text: a name that begins with {@code <html>} is shown as it is. */
public final class Plain {
    private Plain() {}

    public static <C extends JComponent> C text(C component, String style) {
        component.putClientProperty("html.disable", true);
        component.putClientProperty("FlatLaf.style", style);
        return component;
    }

    public static JMenuItem menuItem(String text, Runnable action) {
        JMenuItem item = text(new JMenuItem(), "");
        item.setText(text);
        item.addActionListener(event -> action.run());
        return item;
    }

    /** Text that wraps, and looks like a label. */
    public static JTextArea paragraph(String style) {
        JTextArea area = text(new JTextArea(), style);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        return area;
    }
}
