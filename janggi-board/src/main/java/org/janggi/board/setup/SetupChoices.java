package org.janggi.board.setup;

import java.util.Locale;
import java.util.Optional;
import org.janggi.board.options.ViewOptions;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Entrant;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Participant;
import org.janggi.engine.spi.Opponent;
import org.jspecify.annotations.Nullable;

/** What is chosen in the setup. It lives in the settings, so it is remembered as soon as it is chosen. */
final class SetupChoices {
    private static final String OWN_SIDE = "setup.side";

    private final ViewOptions options;

    /** Never stored: the app always opens at "Play together". */
    private @Nullable Opponent opponent;

    /** Who of two unnamed people has Cho, so that their tally follows them after a swap. */
    private int chosNumber = 1;

    SetupChoices(ViewOptions options) {
        this.options = options;
    }

    Optional<Opponent> opponent() {
        return Optional.ofNullable(opponent);
    }

    void setOpponent(@Nullable Opponent chosen) {
        opponent = chosen;
    }

    RuleSet rules() {
        return options.setupRules();
    }

    /** The side of the one person here, when there is an opponent. */
    Side ownSide() {
        return options.settings().getEnum(OWN_SIDE, Side.CHO);
    }

    void setOwnSide(Side side) {
        options.settings().putEnum(OWN_SIDE, side);
    }

    boolean isLocal(Side side) {
        return opponent == null || side == ownSide();
    }

    Setup setup(Side side) {
        return options.settings().getEnum(setupKey(side), rules().firstSetup());
    }

    void setSetup(Side side, Setup setup) {
        options.settings().putEnum(setupKey(side), setup);
    }

    String name(Side side) {
        return options.settings().get(nameKey(side), "");
    }

    void setName(Side side, String name) {
        options.settings().put(nameKey(side), name);
    }

    /** Keeps two people on the sides that they last had. */
    void keepSeating(GamePlan last) {
        if (last.entrant(Side.CHO).isLocal() && last.entrant(Side.HAN).isLocal()) {
            Participant cho = last.entrant(Side.CHO).participant();
            Participant han = last.entrant(Side.HAN).participant();
            chosNumber = cho.number() == 2 || han.number() == 1 ? 2 : 1;
            if (cho.name().equals(name(Side.HAN).strip())
                    && han.name().equals(name(Side.CHO).strip())) {
                setName(Side.CHO, cho.name());
                setName(Side.HAN, han.name());
            }
        }
    }

    GamePlan plan() {
        Entrant han = entrant(Side.HAN, Optional.empty());
        return GamePlan.of(rules(), entrant(Side.CHO, Optional.of(han.setup())), han);
    }

    private Entrant entrant(Side side, Optional<Setup> hansSetup) {
        if (opponent != null && side != ownSide()) {
            return opponent.enter(rules(), side, hansSetup);
        }
        String othersName = opponent == null ? name(side.opponent()) : "";
        int number = opponent != null ? 1 : side == Side.CHO ? chosNumber : 3 - chosNumber;
        return Entrant.person(Participant.oneOfTwo(name(side), othersName, number), setup(side));
    }

    private String setupKey(Side side) {
        return "rules." + rules().id() + "." + side.name().toLowerCase(Locale.ROOT) + ".setup";
    }

    private static String nameKey(Side side) {
        return "setup." + side.name().toLowerCase(Locale.ROOT) + ".name";
    }
}
