package org.janggi.branding.theme;

import org.janggi.engine.settings.Settings;

/** All that the player chooses of the windows' look. */
record Style(Theme theme, Palette palette, TextSize textSize) {
    /** The board reads this too, for the colours of its pieces and marks. */
    static final String PALETTE = "palette";

    static final String TEXT_SIZE = "textSize";

    enum Palette {
        TRADITIONAL,
        COLOR_BLIND
    }

    enum TextSize {
        NORMAL(14),
        LARGE(17),
        LARGEST(21);

        final int points;

        TextSize(int points) {
            this.points = points;
        }
    }

    static Style storedIn(Settings settings) {
        return new Style(
                Theme.storedIn(settings),
                settings.getEnum(PALETTE, Palette.TRADITIONAL),
                settings.getEnum(TEXT_SIZE, TextSize.NORMAL));
    }
}
