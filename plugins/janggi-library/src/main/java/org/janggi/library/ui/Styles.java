package org.janggi.library.ui;

import java.awt.Color;
import java.util.Objects;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.UIManager;

/** Components in the theme's colours, which follow a change of theme. */
public final class Styles {
    private Styles() {}

    public static Color color(String name) {
        return Objects.requireNonNullElse(UIManager.getColor("Janggi." + name), Color.GRAY);
    }

    /** A length that suits the normal text, grown with the text that the player has chosen. */
    public static int scaled(int length) {
        return Math.max(
                length, Math.round(length * UIManager.getFont("Label.font").getSize2D() / 14));
    }

    /** Sets a component's lengths now, and again whenever its text changes size. */
    public static void fitToText(JComponent component, Runnable fit) {
        component.addPropertyChangeListener("font", event -> fit.run());
        fit.run();
    }

    /** A label for any text: a name that begins with {@code <html>} is shown as it is. */
    public static JLabel label(String text, String style) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.putClientProperty("FlatLaf.style", style);
        label.setText(text);
        return label;
    }

    /** Scrolls a list or table without a frame, on the window's own background. */
    public static JScrollPane scrolling(JComponent view) {
        view.putClientProperty("FlatLaf.style", "background: $Janggi.panel");
        JScrollPane pane = new JScrollPane(view);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }
}
