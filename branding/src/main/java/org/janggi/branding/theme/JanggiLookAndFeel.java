package org.janggi.branding.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.util.List;
import javax.swing.UIDefaults;
import org.janggi.engine.settings.Settings;
import org.netbeans.swing.plaf.LFCustoms;
import org.openide.util.Lookup;

/** FlatLaf with the colours and shapes of the properties files in this package. */
public final class JanggiLookAndFeel extends FlatLaf {
    static {
        registerCustomDefaultsSource(
                JanggiLookAndFeel.class.getPackageName(), JanggiLookAndFeel.class.getClassLoader());
    }

    private final Theme theme;

    /** The platform calls this before it shows a window, since {@code LookAndFeelClassName} names this class. */
    public JanggiLookAndFeel() {
        this(Theme.storedIn(Lookup.getDefault().lookup(Settings.class)));
    }

    JanggiLookAndFeel(Theme theme) {
        this.theme = theme;
    }

    @Override
    public String getName() {
        return "Janggi";
    }

    @Override
    public String getDescription() {
        return getName();
    }

    @Override
    public boolean isDark() {
        return theme == Theme.DARK;
    }

    @Override
    protected List<Class<?>> getLafClassesForDefaultsLoading() {
        return List.of(FlatLaf.class, isDark() ? FlatDarkLaf.class : FlatLightLaf.class);
    }

    @Override
    public UIDefaults getDefaults() {
        UIDefaults defaults = super.getDefaults();
        // Without customs of its own, a look and feel has the platform's Metal ones laid over it.
        defaults.put("Nb.LFCustoms", new LFCustoms() {});
        return defaults;
    }
}
