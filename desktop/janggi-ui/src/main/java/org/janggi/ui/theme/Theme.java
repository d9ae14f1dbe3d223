package org.janggi.ui.theme;

import java.util.Locale;
import org.janggi.engine.settings.Settings;

/** The colour schemes that a player can choose. */
public enum Theme {
    LIGHT,
    DARK;

    private static final String SETTING = "theme";

    /** The player's choice: dark, unless light was asked for. */
    public static Theme storedIn(Settings settings) {
        return settings.get(SETTING, DARK.id()).equals(LIGHT.id()) ? LIGHT : DARK;
    }

    public void storeIn(Settings settings) {
        settings.put(SETTING, id());
    }

    private String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
