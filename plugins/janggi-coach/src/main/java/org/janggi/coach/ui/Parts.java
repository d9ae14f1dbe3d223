package org.janggi.coach.ui;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.LayoutManager;
import java.awt.RenderingHints;
import java.awt.event.ActionEvent;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Arrays;
import java.util.Objects;
import javax.swing.AbstractAction;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import org.janggi.engine.rules.Side;
import org.openide.awt.StatusDisplayer;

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
        return dressed(new JLabel(), name, style);
    }

    /** Text that wraps. */
    public static JLabel paragraph(String name, String colour) {
        return dressed(new Prose(), name, "foreground: $Janggi." + colour);
    }

    /** Shows words and, if they are new, has a screen reader say them. */
    public static void say(JLabel label, String words) {
        if (!words.equals(label.getText())) {
            label.setText(words);
            StatusDisplayer.getDefault().setStatusText(words);
        }
    }

    private static JLabel dressed(JLabel label, String name, String style) {
        label.setName(name);
        label.putClientProperty("FlatLaf.style", style);
        return plain(label);
    }

    /** Call it before the component gets its text. */
    public static <T extends JComponent> T plain(T component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    /** For a component whose height depends on its width. */
    static void refitOnResize(JComponent component) {
        component.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                component.revalidate();
            }
        });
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
