package org.janggi.shell.language;

import java.util.List;
import java.util.Locale;
import java.util.Properties;

/**
 * What the app was started with, before it chose its language.
 *
 * @param locale the system's, or that of {@code --locale}
 * @param byOption whether {@code --locale} was given, which wins over the settings
 */
record LaunchLocale(Locale locale, boolean byOption) {
    /** The platform takes the option and keeps no note of it, and on Windows Java is not told its command line. */
    static LaunchLocale of(Locale locale, Properties system) {
        boolean changed = !locale.getLanguage().equals(system.getProperty("user.language", ""))
                || !locale.getCountry().equals(system.getProperty("user.country", ""));
        List<String> words = List.of(system.getProperty("sun.java.command", "").split(" "));
        return new LaunchLocale(locale, changed || words.contains("--locale") || words.contains("-locale"));
    }

    boolean wantsKorean(Language chosen) {
        return heeded(chosen).meansKorean(locale);
    }

    Locale localeFor(Language chosen) {
        return heeded(chosen).locale(locale, HangulFont::isInstalled);
    }

    private Language heeded(Language chosen) {
        return byOption ? Language.SYSTEM : chosen;
    }
}
