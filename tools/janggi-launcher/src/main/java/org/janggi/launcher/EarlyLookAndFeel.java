package org.janggi.launcher;

import java.awt.Font;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.UIDefaults;
import javax.swing.plaf.BorderUIResource;
import javax.swing.plaf.ColorUIResource;
import javax.swing.plaf.FontUIResource;
import javax.swing.plaf.basic.BasicTextPaneUI;
import javax.swing.JEditorPane;
import javax.swing.JComponent;
import javax.swing.plaf.ComponentUI;
import javax.swing.SwingConstants;
import javax.swing.plaf.metal.MetalLookAndFeel;
import javax.swing.text.html.HTMLEditorKit;

/**
 * The dark theme's colours for the platform's own boxes, about a running app or a broken plugin. They come before any
 * module is loaded, and so before the real theme. {@code janggi.conf} names this class.
 */
public final class EarlyLookAndFeel extends MetalLookAndFeel {
    private static final long serialVersionUID = 1;

    @Override
    public UIDefaults getDefaults() {
        UIDefaults defaults = super.getDefaults();
        ColorUIResource text = new ColorUIResource(0xe8eaed);
        for (String part : List.of("Panel", "OptionPane", "Label", "Button", "TextPane", "ScrollPane", "Viewport")) {
            defaults.put(part + ".background", new ColorUIResource(0x25282d));
            defaults.put(part + ".foreground", text);
            defaults.put(part + ".font", new FontUIResource(Font.SANS_SERIF, Font.PLAIN, 15));
        }
        defaults.put("OptionPane.messageForeground", text);
        defaults.put("OptionPane.border", padding(24, 28));
        defaults.put("OptionPane.buttonOrientation", SwingConstants.RIGHT);
        for (String kind : List.of("warning", "error", "question", "information")) {
            defaults.remove("OptionPane." + kind + "Icon");
        }
        defaults.put("Button.background", new ColorUIResource(0x34383f));
        defaults.put("Button.select", new ColorUIResource(0x44531f));
        defaults.put("Button.focus", new ColorUIResource(0xa6e22e));
        defaults.put("Button.border", padding(8, 18));
        defaults.remove("Button.gradient");
        defaults.put("ScrollPane.border", padding(0, 0));
        defaults.put("TextPaneUI", TextPaneUI.class.getName());
        return defaults;
    }

    /** The box about a plugin shows HTML, which would have a black serif font of its own. */
    public static final class TextPaneUI extends BasicTextPaneUI {
        public static ComponentUI createUI(JComponent pane) {
            pane.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
            return new TextPaneUI();
        }
    }

    private static BorderUIResource padding(int vertical, int horizontal) {
        return new BorderUIResource(BorderFactory.createEmptyBorder(vertical, horizontal, vertical, horizontal));
    }
}
