package org.janggi.computer.panels;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.LayoutManager;
import java.awt.RenderingHints;
import java.awt.event.ActionEvent;
import java.util.Arrays;
import java.util.Objects;
import javax.swing.AbstractAction;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import org.janggi.engine.rules.Side;

/** Components in the theme's colours. None takes its text for HTML. */
public final class Parts {
    private Parts() {}

    public static Color color(String name) {
        return Objects.requireNonNullElse(UIManager.getColor("Janggi." + name), Color.GRAY);
    }

    public static Color color(Side side) {
        return color(side == Side.CHO ? "cho" : "han");
    }

    public static JLabel label(String name, String style) {
        JLabel label = new JLabel();
        label.setName(name);
        label.putClientProperty("html.disable", true);
        label.putClientProperty("FlatLaf.style", style);
        return label;
    }

    /** Text that wraps. */
    public static JTextArea paragraph(String name, String colour) {
        JTextArea text = new JTextArea();
        text.setName(name);
        text.setEditable(false);
        text.setFocusable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.putClientProperty(
                "FlatLaf.style", "inactiveBackground: $Janggi.panel; margin: 0,0,0,0; foreground: $Janggi." + colour);
        return text;
    }

    public static JButton button(String name, String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(name);
        button.putClientProperty("FlatLaf.style", "margin: 3,6,3,6");
        button.addActionListener(event -> action.run());
        return button;
    }

    public static JPanel panel(LayoutManager layout, JComponent... children) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        Arrays.stream(children).forEach(panel::add);
        return panel;
    }

    /** Side by side, in equal widths. */
    public static JPanel row(JComponent... children) {
        return panel(new GridLayout(1, 0, 6, 0), children);
    }

    public static void bind(JComponent component, String key, Runnable action) {
        component.getInputMap().put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    /** A copy to draw smoothly on, which the caller disposes of. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        return pen;
    }
}
