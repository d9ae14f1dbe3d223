package org.janggi.driver;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.KeyStroke;

/** Turns characters and shortcuts into the keys of a US keyboard. */
final class Keys {
    private static final String PLAIN = "abcdefghijklmnopqrstuvwxyz1234567890-=[]\\;,./ \n\t\b";
    private static final String SHIFTED = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()_+{}|:<>?";

    private Keys() {}

    /** The keys that type this character, if there are any. */
    static Optional<List<Integer>> typing(char character) {
        if (PLAIN.indexOf(character) >= 0) {
            return Optional.of(List.of(code(character)));
        }
        int shifted = SHIFTED.indexOf(character);
        return shifted < 0 ? Optional.empty() : Optional.of(List.of(KeyEvent.VK_SHIFT, code(PLAIN.charAt(shifted))));
    }

    /** The codes of the plain keys are those of their characters, with letters in upper case. */
    private static int code(char plain) {
        return Character.toUpperCase(plain);
    }

    static List<Integer> shortcut(String description) {
        String menuKey = System.getProperty("os.name").startsWith("Mac") ? "meta " : "ctrl ";
        KeyStroke stroke = KeyStroke.getKeyStroke(description.replace("menu ", menuKey));
        if (stroke == null) {
            throw new IllegalArgumentException("Not a key, such as HOME or ctrl Z: " + description);
        }
        List<Integer> keys = new ArrayList<>();
        addIfHeld(keys, stroke, InputEvent.CTRL_DOWN_MASK, KeyEvent.VK_CONTROL);
        addIfHeld(keys, stroke, InputEvent.META_DOWN_MASK, KeyEvent.VK_META);
        addIfHeld(keys, stroke, InputEvent.ALT_DOWN_MASK, KeyEvent.VK_ALT);
        addIfHeld(keys, stroke, InputEvent.SHIFT_DOWN_MASK, KeyEvent.VK_SHIFT);
        keys.add(stroke.getKeyCode());
        return keys;
    }

    private static void addIfHeld(List<Integer> keys, KeyStroke stroke, int mask, int key) {
        if ((stroke.getModifiers() & mask) != 0) {
            keys.add(key);
        }
    }
}
