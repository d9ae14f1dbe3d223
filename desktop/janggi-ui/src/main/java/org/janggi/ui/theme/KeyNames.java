package org.janggi.ui.theme;

import java.awt.event.KeyEvent;
import java.util.Map;

/** Names keys by what is printed on them. Java has English words for these, such as "Left" and "Comma". */
public final class KeyNames {
    private static final Map<Integer, String> CAPS = Map.ofEntries(
            Map.entry(KeyEvent.VK_LEFT, "←"),
            Map.entry(KeyEvent.VK_RIGHT, "→"),
            Map.entry(KeyEvent.VK_UP, "↑"),
            Map.entry(KeyEvent.VK_DOWN, "↓"),
            Map.entry(KeyEvent.VK_PAGE_UP, "PgUp"),
            Map.entry(KeyEvent.VK_PAGE_DOWN, "PgDn"),
            Map.entry(KeyEvent.VK_DELETE, "Del"),
            Map.entry(KeyEvent.VK_ESCAPE, "Esc"));

    private static final String SIGNS = ",-./;=[\\]";

    private KeyNames() {}

    /** @param written Java's words for a shortcut, which end with the name of the key */
    public static String withCap(String written, int keyCode) {
        String word = KeyEvent.getKeyText(keyCode);
        // The codes of the signs are their characters.
        String cap = CAPS.getOrDefault(keyCode, SIGNS.indexOf(keyCode) >= 0 ? Character.toString(keyCode) : word);
        return written.endsWith(word) ? written.substring(0, written.length() - word.length()) + cap : written;
    }
}
