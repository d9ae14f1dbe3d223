package org.janggi.board.setup;

import java.util.Objects;
import java.util.Optional;
import org.janggi.board.options.ViewOptions;
import org.janggi.board.position.Handicap;
import org.janggi.board.position.Starts;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Entrant;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.spi.Opponent;
import org.janggi.engine.spi.Venue;
import org.jspecify.annotations.Nullable;

/** What is chosen in the setup. It lives in the settings, so it is remembered as soon as it is chosen. */
final class SetupChoices {
    private static final String OWN_SIDE = "setup.side";

    private final ViewOptions options;
    private final PlayerNames names;

    /** Never stored: the app always opens at "Play together". */
    private @Nullable Opponent opponent;

    /** What the opponent has chosen in case it is Han, since Cho sees that before choosing. */
    private @Nullable Setup opponentsSetup;

    private @Nullable Venue venue;

    /** Not stored either, so that nobody gives a chariot by accident a week later. */
    private Handicap handicap = Handicap.NONE;

    private @Nullable Position offered;

    SetupChoices(ViewOptions options) {
        this.options = options;
        names = new PlayerNames(options.settings());
        noteOpponent();
    }

    Optional<Opponent> opponent() {
        return Optional.ofNullable(opponent);
    }

    void setOpponent(@Nullable Opponent chosen) {
        opponent = chosen;
        venue = null;
        askOpponentsSetup();
        noteOpponent();
    }

    void askOpponentsSetup() {
        opponentsSetup = opponent == null
                ? null
                : opponent.enter(rules(), Side.HAN, Optional.empty()).setup();
    }

    /** Whether only one person plays at this screen. */
    boolean isAlone() {
        return opponent != null || venue != null;
    }

    Optional<Venue> venue() {
        return Optional.ofNullable(venue);
    }

    void setVenue(Venue chosen) {
        venue = chosen;
        opponent = null;
        noteOpponent();
    }

    /** The layer folder with what the chosen opponent or venue adds to the form. */
    Optional<String> folder() {
        return venue().map(Venue::id).or(() -> opponent().map(Opponent::id)).map(id -> "Janggi/Setup/" + id);
    }

    Venue.Terms terms() {
        return new Venue.Terms(
                rules(), clock().control().orElse(null), ownSide(), names.own().strip());
    }

    ClockChoice clock() {
        return new ClockChoice(options.settings());
    }

    PlayerNames names() {
        return names;
    }

    Handicap handicap() {
        return handicap;
    }

    void setHandicap(Handicap chosen) {
        handicap = chosen;
    }

    /** The position to play from in place of the setups and the handicap. */
    Optional<Position> givenStart() {
        return Optional.ofNullable(offered).filter(position -> venue == null && !isUsualStart(position));
    }

    /** Follows the session's offer. One of the usual starts only chooses its setups. */
    void offer(@Nullable Position position) {
        boolean isNew = !Objects.equals(position, offered);
        offered = position;
        if (isNew && position != null) {
            // A venue's games begin from the setups.
            venue = null;
        }
        if (isNew && position != null && isUsualStart(position)) {
            handicap = Handicap.NONE;
            for (Side side : Side.values()) {
                Setup.shownBy(position, side).ifPresent(setup -> setSetup(side, setup));
            }
        }
    }

    Position usualStart() {
        return Position.start(setup(Side.CHO), setup(Side.HAN));
    }

    /** The start as far as it is known here: an opponent that is Cho picks its setup later. */
    Position start() {
        return venue != null ? usualStart() : givenStart().orElseGet(() -> handicap.applyTo(usualStart()));
    }

    /** Why the game cannot start, or nothing if it can. */
    Optional<String> objection() {
        return givenStart().flatMap(position -> Starts.objection(rules(), position));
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
        return side == Side.HAN && !isLocal(side) && opponentsSetup != null ? opponentsSetup : options.setup(side);
    }

    void setSetup(Side side, Setup setup) {
        options.setSetup(side, setup);
    }

    GamePlan plan() {
        Entrant han = entrant(Side.HAN, Optional.empty());
        GamePlan plan = GamePlan.of(rules(), entrant(Side.CHO, Optional.of(han.setup())), han)
                .timed(clock().control().orElse(null));
        return givenStart()
                .map(plan::from)
                .orElseGet(() -> handicap == Handicap.NONE ? plan : plan.from(handicap.applyTo(plan.startPosition())));
    }

    private static boolean isUsualStart(Position position) {
        return Setup.shownBy(position, Side.CHO)
                .flatMap(cho -> Setup.shownBy(position, Side.HAN).map(han -> Position.start(cho, han)))
                .equals(Optional.of(position));
    }

    private Entrant entrant(Side side, Optional<Setup> hansSetup) {
        if (opponent != null && side != ownSide()) {
            Entrant entered = opponent.enter(rules(), side, hansSetup);
            return side == Side.CHO ? entered : new Entrant(entered.participant(), setup(side), entered.player());
        }
        return Entrant.person(opponent != null ? names.personAlone() : names.person(side), setup(side));
    }

    private void noteOpponent() {
        if (options.setupHasOpponent().isOn() != (opponent != null)) {
            options.setupHasOpponent().set(opponent != null);
        }
    }
}
