package org.janggi.board.ui;

import java.awt.Color;
import java.awt.Component;
import java.awt.LayoutManager;
import java.awt.event.ActionEvent;
import java.util.Objects;
import javax.swing.AbstractAction;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.UIManager;

/** Makes components in the theme's colours. Styles are FlatLaf's, which it applies again when the theme changes. */
public final class Ui {
    private Ui() {}

    /** One of the theme's colours, such as {@code "accent"}. Read it when painting. */
    public static Color color(String name) {
        return Objects.requireNonNullElse(UIManager.getColor("Janggi." + name), Color.GRAY);
    }

    public static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty("FlatLaf.style", style);
        return component;
    }

    public static <C extends Component> C named(C component, String name) {
        component.setName(name);
        return component;
    }

    /** A label that shows its text as it is, even if that begins with {@code <html>}. */
    public static JLabel label(String text, String style) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        return styled(label, style);
    }

    /** A button that leaves the keyboard where it is when clicked. */
    public static JButton button(String text, Runnable action) {
        JButton button = new JButton(text);
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> action.run());
        return button;
    }

    public static JButton primary(JButton button) {
        button.putClientProperty("FlatLaf.styleClass", "primary");
        return button;
    }

    /** A panel through which its parent shows. */
    public static JPanel panel(LayoutManager layout, Component... children) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        for (Component child : children) {
            panel.add(child);
        }
        return panel;
    }

    /** Runs an action when a key is pressed anywhere inside a component. */
    public static void bind(JComponent component, String key, Runnable action) {
        component.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }
}
