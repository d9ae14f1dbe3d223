package org.janggi.shell.language;

import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.janggi.engine.settings.Settings;

/** The languages that a player can choose. */
enum Language {
    SYSTEM,
    ENGLISH,
    KOREAN;

    private static final String SETTING = "language";

    static Language storedIn(Settings settings) {
        return settings.getEnum(SETTING, SYSTEM);
    }

    void storeIn(Settings settings) {
        settings.putEnum(SETTING, this);
    }

    String title(boolean hangulShows) {
        return switch (this) {
            case SYSTEM -> Bundle.system();
            case ENGLISH -> Bundle.english();
            case KOREAN -> hangulShows ? Bundle.korean() : Bundle.koreanWithoutFont();
        };
    }

    static boolean isKorean(Locale locale) {
        return locale.getLanguage().equals(Locale.KOREAN.getLanguage());
    }

    boolean meansKorean(Locale system) {
        return this == KOREAN || (this == SYSTEM && isKorean(system));
    }

    /** The locale to run in. The fonts are looked at only if Korean is wanted. */
    Locale locale(Locale system, BooleanSupplier hangulShows) {
        if (meansKorean(system)) {
            return hangulShows.getAsBoolean() ? Locale.KOREA : Locale.ENGLISH;
        }
        // Another system's locale stays, for its way of writing numbers.
        return this == SYSTEM || system.getLanguage().equals(Locale.ENGLISH.getLanguage()) ? system : Locale.ENGLISH;
    }
}
