package org.janggi.rooms.client;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.janggi.engine.clock.ClockNotes;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.clock.TimeLeft;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Side;
import org.janggi.rooms.protocol.ClockState;
import org.janggi.rooms.protocol.MoveTime;
import org.janggi.rooms.protocol.Phase;
import org.janggi.rooms.protocol.Role;
import org.janggi.rooms.protocol.State;
import org.jspecify.annotations.Nullable;

/** Plays a server's states through under the rules, so that nothing impossible reaches the session. */
final class StateChecker {
    private static final int MAX_MOVES = 10_000;

    private final Map<Integer, String> dates = new HashMap<>();
    private @Nullable CheckedState last;

    /** Keeps the date of a game that began before a restart. */
    StateChecker resuming(SavedSeat savedSeat) {
        if (!savedSeat.date().isEmpty()) {
            dates.put(savedSeat.game(), savedSeat.date());
        }
        return this;
    }

    CheckedState check(Role seat, State state) throws RoomException {
        try {
            long now = Clocks.now();
            CheckedState bare = new CheckedState(seat, state, null, null, now);
            require(state.phase() != null && state.rules() != null && state.setups() != null);
            require(state.moves().size() <= MAX_MOVES);
            boolean started = state.phase() == Phase.PLAYING || state.phase() == Phase.OVER;
            last = new CheckedState(seat, state, started ? gameOf(bare) : null, clocksOf(state.clock(), now), now);
            return last;
        } catch (RuntimeException impossible) {
            // A missing field, a bad position and an illegal move all end here.
            throw new RoomException(RoomProblem.NONSENSE);
        }
    }

    private Game gameOf(CheckedState view) {
        State state = view.state();
        Game game = continued(view).orElseGet(() -> begin(view));
        ClockState clock = state.clock();
        List<MoveTime> times = Objects.requireNonNullElse(state.times(), List.of());
        for (int index = game.end().moveCount(); index < state.moves().size(); index++) {
            game = game.play(state.moves().get(index));
            if (clock != null && index < times.size()) {
                game = ClockNotes.stamp(game, sound(times.get(index).under(clock.control())));
            }
        }
        Optional<Outcome> byRules = game.end().outcome();
        Optional<Outcome> outcome = byRules.or(state::outcome);
        require(view.isOver() == outcome.isPresent());
        require(outcome.map(Outcome::score).orElse("*").equals(state.result()));
        return outcome.equals(game.outcome()) ? game : game.withOutcome(outcome.orElse(null));
    }

    /** The game so far, if this state only adds to it. */
    private Optional<Game> continued(CheckedState view) {
        State state = view.state();
        return Optional.ofNullable(last)
                .filter(before -> before.state().epoch() == state.epoch()
                        && before.state().rules() == state.rules()
                        && Objects.equals(before.state().start(), state.start())
                        && Collections.indexOfSubList(
                                        state.moves(), before.state().moves())
                                == 0)
                .map(CheckedState::game);
    }

    private Game begin(CheckedState view) {
        State state = view.state();
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put(Tags.DATE, dates.computeIfAbsent(view.number(), number -> today()));
        for (Side side : Side.values()) {
            if (!view.name(side).isEmpty()) {
                tags.put(Tags.player(side), view.name(side));
            }
        }
        Game game = Game.start(state.rules(), Position.ofFen(Objects.requireNonNull(state.start())))
                .withTags(tags);
        ClockState clock = state.clock();
        return clock == null ? game : ClockNotes.withControl(game, clock.control());
    }

    private static @Nullable Clocks clocksOf(@Nullable ClockState clock, long now) {
        return clock == null
                ? null
                : new ClockState(
                                Objects.requireNonNull(clock.control()),
                                sound(clock.cho()),
                                sound(clock.han()),
                                clock.running())
                        .from(now);
    }

    private static TimeLeft sound(TimeLeft left) {
        require(left.mainMillis() >= 0 && left.periodMillis() >= 0);
        require(left.periods() >= 0 && left.periods() <= TimeControl.MAX_PERIODS);
        return left;
    }

    private static String today() {
        return DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT).format(LocalDate.now(ZoneId.systemDefault()));
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("An impossible state");
        }
    }
}
