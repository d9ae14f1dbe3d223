package org.janggi.board.scene;

import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;

/**
 * On Windows, Alt pressed and let go with no other key selects the menu bar, whatever the mouse did meanwhile. This
 * marks the next release as used, which the look and feel respects.
 */
final class AltReleaseGuard implements KeyEventDispatcher {
    private boolean armed;

    void arm() {
        if (!armed) {
            armed = true;
            KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(this);
        }
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_RELEASED && event.getKeyCode() == KeyEvent.VK_ALT) {
            event.consume();
            armed = false;
            KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(this);
        }
        // The look and feel must still see the release, to hide the mnemonics.
        return false;
    }
}
