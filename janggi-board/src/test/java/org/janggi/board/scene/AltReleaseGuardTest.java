package org.janggi.board.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.DefaultKeyboardFocusManager;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class AltReleaseGuardTest {
    private static final class FocusManager extends DefaultKeyboardFocusManager {
        boolean consumesRelease(int key) {
            KeyEvent release = new KeyEvent(new JPanel(), KeyEvent.KEY_RELEASED, 0, 0, key, KeyEvent.CHAR_UNDEFINED);
            getKeyEventDispatchers().forEach(dispatcher -> dispatcher.dispatchKeyEvent(release));
            return release.isConsumed();
        }
    }

    @Test
    void onlyTheReleaseOfAltThatEndsADrawingIsUsedUp() {
        KeyboardFocusManager usual = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        FocusManager keys = new FocusManager();
        KeyboardFocusManager.setCurrentKeyboardFocusManager(keys);
        try {
            AltReleaseGuard guard = new AltReleaseGuard();
            guard.arm();
            guard.arm();

            assertThat(keys.consumesRelease(KeyEvent.VK_SHIFT)).isFalse();
            assertThat(keys.consumesRelease(KeyEvent.VK_ALT)).isTrue();
            assertThat(keys.consumesRelease(KeyEvent.VK_ALT)).isFalse();
        } finally {
            KeyboardFocusManager.setCurrentKeyboardFocusManager(usual);
        }
    }
}
