package org.janggi.shell.keys;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.Keymap;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;
import org.openide.windows.OnShowing;

/** The keys that mean the same everywhere, and so are taken before any component sees them. */
@OnShowing
public final class Keyboard implements Runnable, KeyEventDispatcher {
    private @Nullable FocusRing ring;

    @Override
    public void run() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(this);
        MenuSelectionManager menus = MenuSelectionManager.defaultManager();
        menus.addChangeListener(change -> MenuLetters.assign(menus.getSelectedPath()));
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() != KeyEvent.KEY_PRESSED
                || event.isConsumed()
                || MenuSelectionManager.defaultManager().getSelectedPath().length > 0) {
            return false;
        }
        int key = event.getKeyCode();
        boolean isArrow = key >= KeyEvent.VK_LEFT && key <= KeyEvent.VK_DOWN;
        if (isArrow && event.getModifiersEx() == InputEvent.ALT_DOWN_MASK) {
            runShortcut(event);
        } else if (key == KeyEvent.VK_ENTER
                && event.getModifiersEx() == 0
                && event.getComponent() instanceof JButton button
                && button.getInputMap().get(KeyStroke.getKeyStrokeForEvent(event)) == null) {
            // Swing would press the default button, or none. A button may have its own use for the key.
            event.consume();
            button.doClick(0);
        } else if (key == KeyEvent.VK_TAB || key == KeyEvent.VK_F6) {
            if (ring == null) {
                ring = new FocusRing();
            }
            ring.switchOn();
            if (key == KeyEvent.VK_TAB) {
                WindowCycle.tabOut(event);
            }
        }
        return false;
    }

    /** Drop-down lists, table headers and on macOS text fields want these keys, and the platform ignores them in the help. */
    private static void runShortcut(KeyEvent event) {
        Keymap shortcuts = Lookup.getDefault().lookup(Keymap.class);
        Action action = shortcuts == null ? null : shortcuts.getAction(KeyStroke.getKeyStrokeForEvent(event));
        if (action != null && action.isEnabled() && !isInModalDialog(event.getComponent())) {
            event.consume();
            action.actionPerformed(new ActionEvent(event.getSource(), ActionEvent.ACTION_PERFORMED, ""));
        }
    }

    private static boolean isInModalDialog(Component component) {
        return SwingUtilities.getRoot(component) instanceof Dialog dialog && dialog.isModal();
    }
}
