package org.janggi.board.looks;

import org.janggi.board.options.ViewOptions.Switch;
import org.janggi.engine.settings.Settings;
import org.janggi.ui.art.Appearance;
import org.janggi.ui.art.PieceFace;
import org.janggi.ui.theme.Style;
import org.openide.util.Lookup;

/** The choices of looks and sound, as they are named in the settings. */
record LookOptions(Settings settings) {
    private static final String PIECES = "pieces";

    static LookOptions stored() {
        return new LookOptions(Lookup.getDefault().lookup(Settings.class));
    }

    Appearance appearance() {
        return new Appearance(
                settings.getEnum(PIECES, Appearance.USUAL.face()),
                settings.getEnum(Style.PALETTE, Appearance.USUAL.colors()),
                reducedMotion().isOn());
    }

    void setFace(PieceFace face) {
        settings.putEnum(PIECES, face);
    }

    Switch reducedMotion() {
        return new Switch(settings, "reducedMotion", false);
    }

    Switch sound() {
        return new Switch(settings, "sound", true);
    }
}
