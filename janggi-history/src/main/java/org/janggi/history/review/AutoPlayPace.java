package org.janggi.history.review;

import org.janggi.engine.settings.Settings;

/** How long auto-play shows each move. */
enum AutoPlayPace {
    SLOW(3000),
    STEADY(1200),
    FAST(500);

    private static final String SETTING = "autoPlay.pace";

    private final int millis;

    AutoPlayPace(int millis) {
        this.millis = millis;
    }

    static AutoPlayPace chosenIn(Settings settings) {
        return settings.getEnum(SETTING, STEADY);
    }

    void chooseIn(Settings settings) {
        settings.putEnum(SETTING, this);
    }

    int millis() {
        return millis;
    }
}
