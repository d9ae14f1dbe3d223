package org.janggi.branding.language;

import java.util.Locale;
import java.util.ResourceBundle;
import javax.swing.UIDefaults;

/** Korean for Swing's own components, which FlatLaf and some builds of Java lack. */
public final class SwingWords {
    private SwingWords() {}

    public static void addTo(UIDefaults defaults) {
        if (Language.isKorean(Locale.getDefault())) {
            ResourceBundle words = ResourceBundle.getBundle(
                    SwingWords.class.getPackageName() + ".Swing", Locale.KOREAN, SwingWords.class.getClassLoader());
            words.keySet().forEach(key -> defaults.put(key, words.getString(key)));
        }
    }
}
