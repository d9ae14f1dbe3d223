package org.janggi.shell.language;

import java.util.Locale;
import java.util.ServiceLoader;
import org.janggi.engine.settings.Settings;
import org.openide.modules.ModuleInstall;

/** Sets the language as the app starts. */
public final class LanguageInstall extends ModuleInstall {
    private final transient LaunchLocale launch = LaunchLocale.of(Locale.getDefault(), System.getProperties());

    /** The one that the platform has made. */
    static LanguageInstall find() {
        return findObject(LanguageInstall.class, true);
    }

    LaunchLocale launch() {
        return launch;
    }

    /** The only hook that runs before every module's start-up code. The default Lookup has no settings yet. */
    @Override
    public void validate() {
        Language chosen = ServiceLoader.load(Settings.class, Settings.class.getClassLoader())
                .findFirst()
                .map(Language::storedIn)
                .orElse(Language.SYSTEM);
        Locale locale = launch.localeFor(chosen);
        if (!locale.equals(Locale.getDefault())) {
            Locale.setDefault(locale);
        }
    }
}
