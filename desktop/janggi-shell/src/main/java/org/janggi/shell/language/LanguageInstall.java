package org.janggi.shell.language;

import java.util.Locale;
import java.util.ServiceLoader;
import org.janggi.engine.settings.Settings;
import org.openide.LifecycleManager;
import org.openide.modules.ModuleInstall;

/** Sets the language as the app starts, and starts the app again for another. */
public final class LanguageInstall extends ModuleInstall {
    private final transient LaunchLocale launch = LaunchLocale.of(Locale.getDefault(), System.getProperties());
    private transient volatile boolean restarting;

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

    /** Returns only if the player decides not to quit after all. */
    void restart() {
        restarting = true;
        LifecycleManager.getDefault().exit();
        restarting = false;
    }

    /** The mark cannot be taken back, so it waits until quitting is certain. */
    @Override
    public void close() {
        if (restarting) {
            LifecycleManager.getDefault().markForRestart();
        }
    }
}
