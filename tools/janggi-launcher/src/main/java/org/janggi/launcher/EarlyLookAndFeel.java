package org.janggi.launcher;

import java.awt.Color;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Window;
import java.net.URL;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import javax.swing.UIDefaults;
import javax.swing.plaf.BorderUIResource;
import javax.swing.plaf.ColorUIResource;
import javax.swing.plaf.ComponentUI;
import javax.swing.plaf.FontUIResource;
import javax.swing.plaf.basic.BasicButtonUI;
import javax.swing.plaf.basic.BasicOptionPaneUI;
import javax.swing.plaf.basic.BasicTextPaneUI;
import javax.swing.plaf.metal.MetalLookAndFeel;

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
        defaults.put(
                "OptionPane.messageAreaBorder", new BorderUIResource(BorderFactory.createEmptyBorder(0, 0, 14, 0)));
        defaults.put("Button.border", padding(9, 20));
        defaults.put("ScrollPane.border", padding(0, 0));
        defaults.put("TextPaneUI", TextPaneUI.class.getName());
        defaults.put("ButtonUI", RoundButtonUI.class.getName());
        defaults.put("OptionPaneUI", BoxUI.class.getName());
        return defaults;
    }

    /** A rounded button, with a ring in the accent colour while it has the keyboard. */
    public static final class RoundButtonUI extends BasicButtonUI {
        public static ComponentUI createUI(JComponent button) {
            return new RoundButtonUI();
        }

        @Override
        public void update(Graphics g, JComponent button) {
            Graphics2D own = (Graphics2D) g.create();
            own.setColor(button.getBackground());
            own.fillRect(0, 0, button.getWidth(), button.getHeight());
            own.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            if (button.hasFocus()) {
                own.setColor(new Color(0xa6e22e));
                own.fillRoundRect(0, 0, button.getWidth(), button.getHeight(), 14, 14);
            }
            own.setColor(new Color(0x34383f));
            own.fillRoundRect(2, 2, button.getWidth() - 4, button.getHeight() - 4, 10, 10);
            own.dispose();
            paint(g, button);
        }
    }

    /** Gives a box the app's icon, and a list of plugins less than the half screen that it asks for. */
    public static final class BoxUI extends BasicOptionPaneUI {
        public static ComponentUI createUI(JComponent box) {
            URL icon = BoxUI.class.getResource("frame48.gif");
            box.addHierarchyListener(event -> {
                if (icon != null
                        && box.getTopLevelAncestor() instanceof Window window
                        && window.getIconImages().isEmpty()) {
                    window.setIconImage(new ImageIcon(icon).getImage());
                }
            });
            return new BoxUI();
        }

        @Override
        protected Container createMessageArea() {
            if (getMessage() instanceof JScrollPane list) {
                list.setPreferredSize(new Dimension(560, 130));
            }
            return super.createMessageArea();
        }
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
