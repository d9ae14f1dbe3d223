package org.janggi.manager.ui;

import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import org.openide.awt.Mnemonics;

/** Components that show a plugin's words as they are, never as HTML. */
final class Texts {
    private static final String STYLE = "FlatLaf.style";

    private Texts() {}

    /** Call it before the text is set. */
    static <C extends JComponent> C plain(C component, String name) {
        component.putClientProperty("html.disable", true);
        component.setName(name);
        return component;
    }

    static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(STYLE, style);
        return component;
    }

    /** @param ems the width at which it first wraps */
    static JTextArea paragraph(String text, String name, int ems) {
        JTextArea area = new JTextArea(text) {
            /** Its caret would otherwise scroll the list to the last description. */
            @Override
            public void scrollRectToVisible(Rectangle caret) {}
        };
        plain(area, name);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setBorder(BorderFactory.createEmptyBorder());
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setSize(ems * em(), Short.MAX_VALUE);
        area.getAccessibleContext().setAccessibleName(text);
        return area;
    }

    static JButton button(String text, String name, Runnable action) {
        JButton button = plain(new JButton(), name);
        Mnemonics.setLocalizedText(button, text);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Sizes follow the font, which the player can enlarge. */
    static int em() {
        return UIManager.getFont("Label.font").getSize();
    }
}
