package org.janggi.ui.theme;

import com.formdev.flatlaf.ui.FlatCheckBoxMenuItemUI;
import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import java.awt.Font;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.plaf.ComponentUI;

/** Menu items that write their shortcuts with {@link KeyNames}. The theme names these classes, and Swing makes them. */
public final class KeyCapMenus {
    private KeyCapMenus() {}

    /** For a plain item. */
    public static final class ItemUI extends FlatMenuItemUI {
        public static ComponentUI createUI(JComponent item) {
            return new ItemUI();
        }

        @Override
        protected FlatMenuItemRenderer createRenderer() {
            return new KeyCapRenderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter);
        }
    }

    /** For an item with a tick. */
    public static final class CheckBoxUI extends FlatCheckBoxMenuItemUI {
        public static ComponentUI createUI(JComponent item) {
            return new CheckBoxUI();
        }

        @Override
        protected FlatMenuItemRenderer createRenderer() {
            return new KeyCapRenderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter);
        }
    }

    private static final class KeyCapRenderer extends FlatMenuItemRenderer {
        KeyCapRenderer(JMenuItem item, Icon check, Icon arrow, Font font, String delimiter) {
            super(item, check, arrow, font, delimiter);
        }

        @Override
        protected String getTextForAccelerator(KeyStroke key) {
            return KeyNames.withCap(super.getTextForAccelerator(key), key.getKeyCode());
        }
    }
}
