package org.janggi.board.setup;

import java.util.Locale;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Participant;
import org.janggi.engine.settings.Settings;

/** The names typed in the setup, as they are kept in the settings: one for each side, and one for playing alone. */
final class PlayerNames {
    private static final String OWN = "setup.own.name";

    private final Settings settings;

    /** Who of two unnamed people has Cho, so that their tally follows them after a swap. */
    private int chosNumber = 1;

    PlayerNames(Settings settings) {
        this.settings = settings;
    }

    String own() {
        return settings.get(OWN, "");
    }

    void setOwn(String name) {
        settings.put(OWN, name);
    }

    String of(Side side) {
        return settings.get(key(side), "");
    }

    void set(Side side, String name) {
        settings.put(key(side), name);
    }

    Participant personAlone() {
        return Participant.oneOfTwo(own(), "", 1);
    }

    Participant person(Side side) {
        return Participant.oneOfTwo(of(side), of(side.opponent()), side == Side.CHO ? chosNumber : 3 - chosNumber);
    }

    /** Keeps two people on the sides that they last had. */
    void keepSeating(GamePlan last) {
        if (last.entrant(Side.CHO).isLocal() && last.entrant(Side.HAN).isLocal()) {
            Participant cho = last.entrant(Side.CHO).participant();
            Participant han = last.entrant(Side.HAN).participant();
            chosNumber = cho.number() == 2 || han.number() == 1 ? 2 : 1;
            if (cho.name().equals(of(Side.HAN).strip())
                    && han.name().equals(of(Side.CHO).strip())) {
                set(Side.CHO, cho.name());
                set(Side.HAN, han.name());
            }
        }
    }

    private static String key(Side side) {
        return "setup." + side.name().toLowerCase(Locale.ROOT) + ".name";
    }
}
