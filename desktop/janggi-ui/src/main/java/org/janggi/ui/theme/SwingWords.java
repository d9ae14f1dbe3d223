package org.janggi.ui.theme;

import java.util.Locale;
import java.util.ResourceBundle;
import javax.swing.UIDefaults;

/** Korean for Swing's own components, which FlatLaf and some builds of Java lack. */
final class SwingWords {
    private SwingWords() {}

    static void addTo(UIDefaults defaults) {
        if (Locale.getDefault().getLanguage().equals(Locale.KOREAN.getLanguage())) {
            ResourceBundle words = ResourceBundle.getBundle(
                    SwingWords.class.getPackageName() + ".Swing", Locale.KOREAN, SwingWords.class.getClassLoader());
            words.keySet().forEach(key -> defaults.put(key, words.getString(key)));
        }
    }
}
